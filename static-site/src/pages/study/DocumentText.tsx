import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "#text/pages/study";
import { Button } from "../../ui";
import { LONGEST_CLUE, type TermDraft } from "./TermForm";

const NOTHING: TermDraft = { term: "", definition: "" };
const LONGEST_SELECTION = 60;

/** The document, where selecting a word offers it as a term, with its sentence as the clue. */
export function DocumentText({ text, onAdd }: { text: string; onAdd(draft: TermDraft): void }) {
  const region = useRef<HTMLElement>(null);
  const [open, setOpen] = useState(false);
  const [selected, setSelected] = useState(NOTHING);
  const paragraphs = useMemo(() => text.replace(/^#+ |\*/gm, "").split("\n\n"), [text]);

  useEffect(() => {
    // The last selection is kept, since a tap on the button clears it first.
    function follow() {
      const selection = getSelection();
      const term = String(selection).trim();
      if (!term || term.length > LONGEST_SELECTION || !selection || !region.current?.contains(selection.anchorNode))
        return;
      const { startContainer, startOffset } = selection.getRangeAt(0);
      setSelected({ term, definition: sentenceAt(startContainer.textContent ?? "", startOffset) });
    }
    document.addEventListener("selectionchange", follow);
    return () => document.removeEventListener("selectionchange", follow);
  }, []);

  function add() {
    onAdd(selected);
    setSelected(NOTHING);
  }

  return (
    <div class="card stack">
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{t.selectInText}</summary>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section ref={region} class="study-text" aria-label={t.text} tabIndex={0}>
          {open &&
            paragraphs.map((paragraph, index) => (
              <p key={index} dir="auto">
                {paragraph}
              </p>
            ))}
        </section>
      </details>
      <Button icon="plus" onClick={add}>
        {selected.term ? t.addSelected(selected.term) : t.addTerm}
      </Button>
    </div>
  );
}

function sentenceAt(paragraph: string, offset: number): string {
  const sentences = [...paragraph.matchAll(/\S.*?(?:[.!?…](?=\s|$)|$)/gm)];
  return (sentences.findLast(({ index }) => index <= offset)?.[0] ?? "").slice(0, LONGEST_CLUE);
}
