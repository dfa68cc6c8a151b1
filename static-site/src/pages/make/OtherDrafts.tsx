import { useState } from "preact/hooks";
import { t } from "#text/pages/make";
import { Button, ConfirmDialog, IconButton } from "../../ui";
import { contentOf, type Draft, entriesOf } from "./draft";
import { discardDraft, otherDrafts } from "./useDraft";

const nameOf = ({ name, rows }: Draft) =>
  name.trim() ||
  entriesOf(rows)
    .slice(0, 3)
    .map(({ term }) => term)
    .join(", ");

/** Lists that were typed in other tabs and never saved. */
export function OtherDrafts({ own, onOpen }: { own: Draft; onOpen(draft: Draft): void }) {
  const [doomed, setDoomed] = useState<Draft>();
  const drafts = otherDrafts(own);
  if (drafts.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t.otherDrafts}</h2>
      <ul class="make-shelf">
        {drafts.map((draft) => (
          <li key={contentOf(draft)}>
            <Button variant="quiet" onClick={() => onOpen(draft)}>
              <strong>{nameOf(draft)}</strong>
              <small class="muted">{t.words(entriesOf(draft.rows).length)}</small>
            </Button>
            <IconButton icon="trash" label={t.deleteNamed(nameOf(draft))} onClick={() => setDoomed(draft)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDialog
          title={t.unsavedTitle}
          action={t.discard}
          onConfirm={() => discardDraft(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {t.unsavedWarning}
        </ConfirmDialog>
      )}
    </section>
  );
}
