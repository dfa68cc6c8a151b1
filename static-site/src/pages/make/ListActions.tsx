import "../../challenges/challenge.css";
import { useState } from "preact/hooks";
import { t } from "#text/listSharing";
import { api, at, body, useAction, useLoad } from "../../api";
import { CopyField } from "../../challenges/CopyField";
import { href, languageName } from "../../i18n";
import { Button, Dialog, ErrorNotice, Loaded, toast } from "../../ui";
import { download } from "../../ui/download";
import { type ChangeDraft, type Draft, entriesOf } from "./draft";

interface Props {
  draft: Draft;
  changeDraft: ChangeDraft;
  /** Saves the list, and then goes on with its id. */
  afterSaving(next: (listId: string) => void): void;
}

/** Ways to pass a list on: a link, a second list, or a file. */
export function ListActions({ draft, changeDraft, afterSaving }: Props) {
  const [sharing, setSharing] = useState<string>();

  function duplicate() {
    changeDraft((now) => ({ ...now, id: Math.random(), name: t.copyOf(now.name).slice(0, 100), saved: undefined }));
    toast(t.duplicated);
  }

  return (
    <div class="row">
      <Button variant="quiet" icon="share" onClick={() => afterSaving(setSharing)}>
        {t.share}
      </Button>
      <Button variant="quiet" icon="copy" onClick={() => afterSaving(duplicate)}>
        {t.duplicate}
      </Button>
      <Button variant="quiet" icon="download" onClick={() => download(csvOf(draft), `${draft.name || "words"}.csv`)}>
        {t.download}
      </Button>
      {sharing && <ShareDialog listId={sharing} onClose={() => setSharing(undefined)} />}
    </div>
  );
}

function ShareDialog({ listId, onClose }: { listId: string; onClose(): void }) {
  const load = useLoad(() => body(api.GET("/api/lists/{id}/share", at(listId))), [listId]);
  const action = useAction();
  const toggle = (shared: boolean) =>
    shared ? api.DELETE("/api/lists/{id}/share", at(listId)) : api.POST("/api/lists/{id}/share", at(listId));
  return (
    <Dialog title={t.share} onClose={onClose}>
      <p>{t.help}</p>
      <Loaded load={load}>
        {({ code }) => (
          <>
            {code && <CopyField label={t.link} value={location.origin + href(`/make?shared=${code}`)} />}
            <Button busy={action.busy} onClick={() => action.run(() => toggle(Boolean(code)).then(load.reload))}>
              {code ? t.withdraw : t.getLink}
            </Button>
          </>
        )}
      </Loaded>
      <ErrorNotice error={action.error} onRetry={action.retry} />
    </Dialog>
  );
}

/** With the mark by which Excel knows UTF-8. A space before a formula's sign keeps it text, and is trimmed on reading. */
function csvOf({ rows, spelling }: Draft): Blob {
  const cell = (text: string) => `"${text.replace(/^(?=[=+\-@＝＋－＠])/, " ").replaceAll('"', '""')}"`;
  // An import proposes the language that a header names.
  const header = [spelling?.language ? `${t.terms} (${languageName(spelling.language)})` : t.terms, t.clues];
  const lines = [header, ...entriesOf(rows).map(({ term, definition }) => [term, definition])];
  return new Blob(["\uFEFF", ...lines.map((cells) => `${cells.map(cell).join(t.separator)}\r\n`)], {
    type: "text/csv",
  });
}
