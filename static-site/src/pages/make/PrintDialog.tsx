import { useState } from "preact/hooks";
import { useAction } from "../../api";
import { Button, Checkbox, Choice, Dialog, ErrorNotice, Field, toast, useRemembered } from "../../ui";
import { t } from "./messages";
import { download, type Print, type Recipe } from "./puzzle";

const MAX_COPIES = 50;
const USUAL_PAPER = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";

export function PrintDialog({ recipe, name, onClose }: { recipe: Recipe; name: string; onClose(): void }) {
  const isCrossword = recipe.kind === "crossword";
  const [title, setTitle] = useState(name);
  const [copies, setCopies] = useState("1");
  const [paper, setPaper] = useRemembered<Print["paper"]>("make.paper", USUAL_PAPER);
  const [lowercase, setLowercase] = useRemembered("make.lowercase", false);
  const [showClues, setShowClues] = useState(false);
  const printing = useAction();

  function print(format: Print["format"]) {
    const shownTitle = title.trim() || (isCrossword ? t.crossword : t.wordSearch);
    printing.run(async () => {
      await download(recipe, {
        format,
        title: shownTitle,
        copies: format === "pdf" ? Number(copies) : 1,
        paper,
        lowercase,
        showClues,
      });
      onClose();
      toast(t.downloaded);
    });
  }

  return (
    <Dialog title={t.print} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          print("pdf");
        }}
      >
        <Field label={t.title}>
          <input value={title} maxLength={100} onInput={(event) => setTitle(event.currentTarget.value)} />
        </Field>
        <Field label={t.copies} hint={t.copiesHint}>
          <select value={copies} onChange={(event) => setCopies(event.currentTarget.value)}>
            {Array.from({ length: MAX_COPIES }, (_, index) => (
              <option key={index}>{index + 1}</option>
            ))}
          </select>
        </Field>
        <Choice
          label={t.paper}
          value={paper}
          options={[
            { value: "a4", label: "A4" },
            { value: "letter", label: "Letter" },
          ]}
          onChange={setPaper}
        />
        <Checkbox label={t.lowercase} checked={lowercase} onChange={setLowercase} />
        {!isCrossword && recipe.entries.some((entry) => entry.definition) && (
          <Checkbox label={t.showClues} checked={showClues} onChange={setShowClues} />
        )}
        <ErrorNotice error={printing.error} onRetry={printing.retry} />
        <Button type="submit" variant="primary" icon="download" busy={printing.busy}>
          {t.downloadPdf}
        </Button>
        {isCrossword && (
          <div class="row">
            <span class="muted">{t.forApps}</span>
            <Button variant="quiet" onClick={() => print("ipuz")}>
              .ipuz
            </Button>
            <Button variant="quiet" onClick={() => print("puz")}>
              .puz
            </Button>
          </div>
        )}
      </form>
    </Dialog>
  );
}
