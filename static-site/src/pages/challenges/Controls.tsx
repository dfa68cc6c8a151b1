import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/pages/challenges";
import { api, at, body, type Schemas, useAction } from "../../api";
import { href, language } from "../../i18n";
import { Button, ConfirmDialog, ErrorNotice, toast } from "../../ui";
import { download } from "../../ui/download";
import { ClosingTimeDialog } from "./ClosingTime";

interface Props {
  challenge: Schemas["Challenge"];
  onChange(): void;
}

/** What its owner can do to a challenge: try it, close or reopen it, and delete it. */
export function Controls({ challenge, onChange }: Props) {
  const { id, url, closed, title, classId } = challenge;
  const [scheduling, setScheduling] = useState(false);
  const { route } = useLocation();
  const [deleting, setDeleting] = useState(false);
  const action = useAction();

  async function toggle() {
    await api.POST(closed ? "/api/challenges/{id}/reopen" : "/api/challenges/{id}/close", at(id));
    toast(closed ? t.reopened : t.closedNow);
    onChange();
  }

  async function remove() {
    await api.DELETE("/api/challenges/{id}", at(id));
    toast(t.deleted);
    route(href(classId ? `/classes/${classId}` : "/challenges"), true);
  }

  async function saveScorm() {
    const params = { path: { id }, query: { site: location.origin, language } };
    download(await body(api.GET("/api/challenges/{id}/scorm", { params, parseAs: "blob" })), `${title || id}.zip`);
  }

  return (
    <>
      <div class="row">
        {!closed && (
          <a class="button secondary" href={url}>
            {t.tryIt}
          </a>
        )}
        <Button busy={action.busy} onClick={() => action.run(toggle)}>
          {closed ? t.reopen : t.close}
        </Button>
        <Button onClick={() => setScheduling(true)}>{t.changeClosing}</Button>
        {!classId && (
          <Button icon="download" onClick={() => action.run(saveScorm)}>
            {t.scorm}
          </Button>
        )}
        <Button variant="quiet" icon="trash" onClick={() => setDeleting(true)}>
          {t.delete}
        </Button>
      </div>
      <ErrorNotice error={action.error} onRetry={action.retry} />
      {scheduling && (
        <ClosingTimeDialog challenge={challenge} onSaved={onChange} onClose={() => setScheduling(false)} />
      )}
      {deleting && (
        <ConfirmDialog
          title={t.deleteTitle}
          action={t.delete}
          onConfirm={() => action.run(remove)}
          onClose={() => setDeleting(false)}
        >
          {t.deleteHelp}
        </ConfirmDialog>
      )}
    </>
  );
}
