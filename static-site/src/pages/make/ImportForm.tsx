import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "#text/pages/make";
import type { Action } from "../../api";
import { Button, ErrorNotice, Field, Icon } from "../../ui";
import type { Material } from "./reading";

interface Props {
  reading: Action;
  onMaterial(material: Material): void;
  /** Further ways to start, beside the buttons. */
  children?: ComponentChildren;
}

/** Where a list or a document comes in: typed, pasted or chosen as a file. */
export function ImportForm({ reading, onMaterial, children }: Props) {
  const [text, setText] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);

  function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) onMaterial(file);
    input.value = "";
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) onMaterial(text);
        else box.current?.focus();
      }}
    >
      <Field label={t.pasteLabel} hint={t.pasteHint}>
        <textarea
          ref={box}
          class="make-paste"
          rows={7}
          placeholder={t.pastePlaceholder}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <ErrorNotice error={reading.error} onRetry={reading.retry} />
      <div class="row make-fill">
        <Button type="submit" variant="primary" busy={reading.busy}>
          {reading.busy ? t.reading : t.useText}
        </Button>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t.chooseFile}
        </Button>
        {children}
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => choose(event.currentTarget)} />
    </form>
  );
}

/** Takes a file dropped anywhere on the page, and shows that it will while one is dragged over. */
export function DropTarget({ onFile }: { onFile(file: File): void }) {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) =>
      document.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          handle(event);
        },
        { signal: listening.signal },
      );
    listen("dragover", () => setDragging(true));
    listen("dragleave", (event) => setDragging(event.relatedTarget !== null));
    listen("drop", (event) => {
      setDragging(false);
      const file = event.dataTransfer?.files[0];
      if (file) onFile(file);
    });
    return () => listening.abort();
  }, [onFile]);

  return dragging ? (
    <div class="make-drop">
      <Icon name="upload" />
      {t.dropHere}
    </div>
  ) : null;
}
