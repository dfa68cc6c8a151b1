import { useState } from "preact/hooks";
import { t } from "#text/pages/make";
import { useSubmit } from "../../api";
import { LANGUAGES, language } from "../../i18n";
import { Button, Checkbox, Choice, Dialog, ErrorNotice, Field, toast, useRemembered } from "../../ui";
import { download } from "../../ui/download";
import { fileOf, type Print, type PuzzleSpec } from "./puzzle";

const MAX_COPIES = 50;
const USUAL_PAPER = LANGUAGES[language].usualPaper(navigator.language);

export function PrintDialog({ spec, name, onClose }: { spec: PuzzleSpec; name: string; onClose(): void }) {
  const isCrossword = spec.kind === "crossword";
  const [title, setTitle] = useState(name);
  const [copies, setCopies] = useState("1");
  const [paper, setPaper] = useRemembered<Print["paper"]>("make.paper", USUAL_PAPER);
  const [lowercase, setLowercase] = useRemembered("make.lowercase", false);
  const [showClues, setShowClues] = useState(false);

  const printing = useSubmit(async (format: Print["format"]) => {
    const shownTitle = title.trim() || (isCrossword ? t.crossword : t.wordSearch);
    const count = format === "pdf" ? Number(copies) : 1;
    const { file, layouts } = await fileOf(spec, {
      format,
      title: shownTitle,
      copies: count,
      paper,
      lowercase,
      showClues,
    });
    download(file, `${shownTitle}.${format}`);
    onClose();
    toast(layouts < count ? `${t.downloaded} ${t.fewLayouts(layouts)}` : t.downloaded);
  });

  return (
    <Dialog title={t.print} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          printing.run("pdf");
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
        {!isCrossword && spec.entries.some((entry) => entry.definition) && (
          <Checkbox label={t.showClues} checked={showClues} onChange={setShowClues} />
        )}
        <ErrorNotice error={printing.error} onRetry={printing.retry} />
        <Button type="submit" variant="primary" icon="download" busy={printing.busy}>
          {t.downloadPdf}
        </Button>
        {isCrossword && (
          <div class="row make-formats">
            <span class="muted">{t.forApps}</span>
            <Button onClick={() => printing.run("ipuz")}>.ipuz</Button>
            <Button onClick={() => printing.run("puz")}>.puz</Button>
          </div>
        )}
      </form>
    </Dialog>
  );
}
