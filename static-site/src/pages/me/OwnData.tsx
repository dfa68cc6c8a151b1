import { useState } from "preact/hooks";
import { t } from "#text/pages/me";
import { useAction } from "../../api";
import { forgetAll } from "../../storage";
import { Button, ConfirmDialog, ErrorNotice, toast } from "../../ui";
import { download } from "../../ui/download";
import { keptRuledOut } from "../../wordle/ruledOut";
import { deleteEverything, exportEverything } from "./profile";

export function OwnData({ onDeleted }: { onDeleted(): void }) {
  const [confirming, setConfirming] = useState(false);
  const exporting = useAction();
  const deleting = useAction();

  async function save() {
    const json = JSON.stringify({ ...(await exportEverything()), ruledOutInSolver: keptRuledOut() }, undefined, 2);
    download(new Blob([json], { type: "application/json" }), "wordyard.json");
  }

  async function erase() {
    await deleteEverything();
    forgetAll("theme", "firstPlayer", "borrowed");
    toast(t.deleted);
    onDeleted();
  }

  return (
    <section class="card stack">
      <h2>{t.data}</h2>
      <p>{t.dataHelp}</p>
      <div class="row">
        <Button icon="download" busy={exporting.busy} onClick={() => exporting.run(save)}>
          {t.export}
        </Button>
        <Button icon="trash" busy={deleting.busy} onClick={() => setConfirming(true)}>
          {t.delete}
        </Button>
      </div>
      <ErrorNotice error={exporting.error} onRetry={exporting.retry} />
      <ErrorNotice error={deleting.error} onRetry={deleting.retry} />
      {confirming && (
        <ConfirmDialog
          title={t.deleteTitle}
          action={t.delete}
          onConfirm={() => deleting.run(erase)}
          onClose={() => setConfirming(false)}
        >
          {t.deleteHelp}
        </ConfirmDialog>
      )}
    </section>
  );
}
