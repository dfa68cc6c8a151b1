import { useState } from "preact/hooks";
import { t } from "#text/picture";
import { language } from "../../i18n";
import { Button } from "../../ui";
import { onDemand } from "../../ui/onDemand";
import { type ChangeDraft, type Draft, tidy } from "./draft";
import { MAX_ENTRIES, MAX_TERM } from "./problems";

const PicturesDialog = onDemand(async () => (await import("../../pictures/PicturesDialog")).PicturesDialog);

export function PictureButtons({ draft, changeDraft }: { draft: Draft; changeDraft: ChangeDraft }) {
  const [dialog, setDialog] = useState<"propose" | "change">();
  const words = draft.rows.filter(({ term }) => tidy(term) && term.length <= MAX_TERM).slice(0, MAX_ENTRIES);
  if (words.length === 0) return null;

  function accept(pictures: Map<number, string | undefined>) {
    changeDraft((now) => ({
      ...now,
      rows: now.rows.map((row) => (pictures.has(row.key) ? { ...row, picture: pictures.get(row.key) } : row)),
    }));
    setDialog(undefined);
  }

  return (
    <div class="row">
      {words.some(({ picture }) => !picture) && (
        <Button icon="picture" onClick={() => setDialog("propose")}>
          {t.add}
        </Button>
      )}
      {words.some(({ picture }) => picture) && <Button onClick={() => setDialog("change")}>{t.change}</Button>}
      {dialog && (
        <PicturesDialog
          words={words}
          language={draft.spelling?.language ?? language}
          proposes={dialog === "propose"}
          onAccept={accept}
          onClose={() => setDialog(undefined)}
        />
      )}
    </div>
  );
}
