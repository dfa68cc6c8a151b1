import { useState } from "preact/hooks";
import { t as make } from "#text/pages/make";
import { t } from "#text/print";
import { useSubmit } from "../../api";
import { language } from "../../i18n";
import { Button, Checkbox, Choice, Dialog, ErrorNotice, Field, toast, useRemembered } from "../../ui";
import { download } from "../../ui/download";
import { Count, PrintChoices, USUAL_LOOK, USUAL_PAPER } from "./PrintChoices";
import { fileOf, type Print, type PuzzleSpec } from "./puzzle";

import { UnprintableNotice } from "./UnprintableNotice";

const MAX_COPIES = 50;

export function PrintDialog({ spec, name, onClose }: { spec: PuzzleSpec; name: string; onClose(): void }) {
  const isCrossword = spec.kind === "crossword";
  const hasPictures = spec.entries.some((entry) => entry.picture);
  const hasClues = hasPictures || spec.entries.some((entry) => entry.definition);
  const [title, setTitle] = useState(name);
  const [copies, setCopies] = useState(1);
  const [paper, setPaper] = useRemembered<Print["paper"]>("make.paper", USUAL_PAPER);
  const [lowercase, setLowercase] = useRemembered("make.lowercase", false);
  const [nameLine, setNameLine] = useRemembered("make.nameLine", true);
  // Each of the site's languages remembers its own, or a sheet would keep the language of an earlier visit.
  const [remembered, remember] = useRemembered(`make.look.${language}`, USUAL_LOOK);
  const [look, setLook] = useState(remembered);
  const [showClues, setShowClues] = useState(false);

  const printing = useSubmit(async ({ format, solved }: Pick<Print, "format" | "solved">) => {
    const count = format === "pdf" ? copies : 1;
    const { file, layouts } = await fileOf(spec, {
      ...look,
      format,
      solved,
      title: title.trim(),
      copies: count,
      paper,
      lowercase,
      nameLine,
      showClues,
    });
    const fileName = title.trim() || (isCrossword ? make.crossword : make.wordSearch);
    download(file, `${fileName}${solved ? ` (${t.keys})` : ""}.${format}`);
    remember({ ...look, instructions: "" });
    onClose();
    toast(layouts < count ? `${t.downloaded} ${t.fewLayouts(layouts)}` : t.downloaded);
  });

  return (
    <Dialog title={make.print} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          printing.run({ format: "pdf" });
        }}
      >
        <Field label={t.title}>
          <input dir="auto" value={title} maxLength={100} onInput={(event) => setTitle(event.currentTarget.value)} />
        </Field>
        <Count label={t.copies} hint={t.copiesHint} from={1} to={MAX_COPIES} value={copies} onChange={setCopies} />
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
        <Checkbox label={t.nameLine} checked={nameLine} onChange={setNameLine} />
        {!isCrossword && hasClues && <Checkbox label={t.showClues} checked={showClues} onChange={setShowClues} />}
        <PrintChoices
          look={look}
          hasPictures={
            hasPictures || spec.entries.some(({ definition }) => /\p{Extended_Pictographic}/u.test(definition))
          }
          hasClues={hasClues && (isCrossword || showClues)}
          onChange={setLook}
        />
        <UnprintableNotice entries={spec.entries} title={name} />
        <ErrorNotice error={printing.error} onRetry={printing.retry} />
        <Button type="submit" variant="primary" icon="download" busy={printing.busy}>
          {t.downloadPdf}
        </Button>
        <div class="row make-formats">
          <span class="muted">{t.gridAlone}</span>
          <Button onClick={() => printing.run({ format: "svg" })}>{t.svg}</Button>
          <Button onClick={() => printing.run({ format: "svg", solved: true })}>{t.svgSolved}</Button>
        </div>
        {isCrossword && (
          <div class="row make-formats">
            <span class="muted">{t.forApps}</span>
            <Button onClick={() => printing.run({ format: "ipuz" })}>.ipuz</Button>
            <Button onClick={() => printing.run({ format: "puz" })}>.puz</Button>
          </div>
        )}
      </form>
    </Dialog>
  );
}
