import { useState } from "preact/hooks";
import { t } from "#text/pages/classes";
import { api, at, body, type Schemas, useAction } from "../../api";
import { Button, ConfirmDialog, Dialog, ErrorNotice, Field, IconButton } from "../../ui";
import { Cards } from "./Cards";
import type { ClassProps } from "./ClassSettings";
import { RosterForm } from "./RosterForm";

type Pupil = Schemas["Pupil"];

/** The roster. Codes show only on cards, since this page may be on a projector. */
export function Pupils({ schoolClass: { id, name, pupils }, onChange }: ClassProps) {
  const [adding, setAdding] = useState(false);
  const [editing, setEditing] = useState<Pupil>();
  const [cards, setCards] = useState<Pupil[]>();

  async function add(added: Schemas["PupilDetails"][]) {
    const changed = await body(api.POST("/api/classes/{id}/pupils", { ...at(id), body: { pupils: added } }));
    setAdding(false);
    setCards(changed.pupils.filter((pupil) => !pupils.some((known) => known.id === pupil.id)));
    onChange();
  }

  function edited(card?: Pupil) {
    setEditing(undefined);
    setCards(card && [card]);
    onChange();
  }

  return (
    <section class="card stack">
      <h2>{t.pupils}</h2>
      <div class="row">
        <Button icon="print" onClick={() => setCards(pupils)}>
          {t.cards}
        </Button>
        <Button icon="plus" onClick={() => setAdding(true)}>
          {t.add}
        </Button>
      </div>
      <ul class="classes-pupils">
        {pupils.map((pupil) => (
          <li key={pupil.id}>
            <span>
              <bdi>{pupil.name}</bdi> <small class="muted">{pupil.externalId}</small>
            </span>
            <IconButton icon="settings" label={t.edit(pupil.name)} onClick={() => setEditing(pupil)} />
          </li>
        ))}
      </ul>
      {adding && (
        <Dialog title={t.add} onClose={() => setAdding(false)}>
          <RosterForm action={t.add} onPupils={add} />
        </Dialog>
      )}
      {editing && <PupilDialog classId={id} pupil={editing} onDone={edited} onClose={() => setEditing(undefined)} />}
      {cards && <Cards className={name} pupils={cards} onClose={() => setCards(undefined)} />}
    </section>
  );
}

interface DialogProps {
  classId: string;
  pupil: Pupil;
  /** Takes the pupil whose card is to be shown, if any. */
  onDone(card?: Pupil): void;
  onClose(): void;
}

function PupilDialog({ classId, pupil, onDone, onClose }: DialogProps) {
  const [name, setName] = useState(pupil.name);
  const [externalId, setExternalId] = useState(pupil.externalId ?? "");
  const [asking, setAsking] = useState<"newCode" | "remove">();
  const action = useAction();
  const params = { path: { id: classId, pupilId: pupil.id } };

  const confirmed = {
    newCode: async () => onDone(await body(api.POST("/api/classes/{id}/pupils/{pupilId}/new-code", { params }))),
    async remove(): Promise<void> {
      const { done } = await body(api.DELETE("/api/classes/{id}/pupils/{pupilId}", { params }));
      return done ? onDone() : confirmed.remove();
    },
  };

  return (
    <>
      <Dialog title={pupil.name} onClose={onClose}>
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            action.run(() =>
              api
                .PUT("/api/classes/{id}/pupils/{pupilId}", { params, body: { name, externalId } })
                .then(() => onDone()),
            );
          }}
        >
          <Field label={t.name}>
            <input required maxLength={80} value={name} onInput={(event) => setName(event.currentTarget.value)} />
          </Field>
          <Field label={t.externalId}>
            <input maxLength={80} value={externalId} onInput={(event) => setExternalId(event.currentTarget.value)} />
          </Field>
          <ErrorNotice error={action.error} />
          <div class="row">
            <Button type="submit" variant="primary" busy={action.busy}>
              {t.save}
            </Button>
            <Button onClick={() => onDone(pupil)}>{t.card}</Button>
            <Button onClick={() => setAsking("newCode")}>{t.newCode}</Button>
            <Button variant="quiet" icon="trash" onClick={() => setAsking("remove")}>
              {t.remove}
            </Button>
          </div>
        </form>
      </Dialog>
      {asking && (
        <ConfirmDialog
          title={t[asking]}
          action={t[asking]}
          onConfirm={() => action.run(confirmed[asking])}
          onClose={() => setAsking(undefined)}
        >
          {t[`${asking}Help`]}
        </ConfirmDialog>
      )}
    </>
  );
}
