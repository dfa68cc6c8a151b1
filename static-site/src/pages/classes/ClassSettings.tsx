import "../../challenges/challenge.css";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/pages/classes";
import { api, at, body, type Schemas, useAction } from "../../api";
import { CopyField } from "../../challenges/CopyField";
import { href } from "../../i18n";
import { Button, ConfirmDialog, ErrorNotice, Field } from "../../ui";

export const INVITATION_FRAGMENT = "#invitation=";

export interface ClassProps {
  schoolClass: Schemas["SchoolClass"];
  onChange(): void;
}

/** A class's name, its co-teachers and its deletion. */
export function ClassSettings({ schoolClass: { id, name, yours, invitation, coTeachers }, onChange }: ClassProps) {
  const { route } = useLocation();
  const [typed, setTyped] = useState(name);
  const [deleting, setDeleting] = useState(false);
  const action = useAction();
  const change = (call: () => Promise<unknown>) => action.run(() => call().then(onChange));

  async function remove(): Promise<void> {
    const { done } = await body(api.DELETE("/api/classes/{id}", at(id)));
    return done ? route(href("/classes"), true) : remove();
  }

  return (
    <section class="card stack">
      <h2>{t.settings}</h2>
      <form
        class="challenge-copy"
        onSubmit={(event) => {
          event.preventDefault();
          change(() => api.PUT("/api/classes/{id}", { ...at(id), body: { name: typed } }));
        }}
      >
        <Field label={t.className}>
          <input required maxLength={80} value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </Field>
        <Button type="submit">{t.rename}</Button>
      </form>
      {invitation && (
        <>
          <CopyField
            label={t.invitation}
            value={location.origin + href(`/classes/${id}`) + INVITATION_FRAGMENT + invitation}
          />
          <p class="muted">{t.invitationHelp(coTeachers)}</p>
        </>
      )}
      {yours && (
        <div class="row">
          <Button
            onClick={() =>
              change(() =>
                invitation
                  ? api.DELETE("/api/classes/{id}/invitation", at(id))
                  : api.POST("/api/classes/{id}/invitation", at(id)),
              )
            }
          >
            {invitation ? t.withdraw : t.invite}
          </Button>
          <Button variant="quiet" icon="trash" busy={action.busy} onClick={() => setDeleting(true)}>
            {t.deleteClass}
          </Button>
        </div>
      )}
      <ErrorNotice error={action.error} />
      {deleting && (
        <ConfirmDialog
          title={t.deleteClass}
          action={t.deleteClass}
          onConfirm={() => action.run(remove)}
          onClose={() => setDeleting(false)}
        >
          {t.deleteClassHelp}
        </ConfirmDialog>
      )}
    </section>
  );
}
