import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "#text/pages/classes";
import { api, body, type Schemas, useAction } from "../../api";
import { contentOf } from "../../documents";
import { Button, ErrorNotice, Field, Notice } from "../../ui";
import { readRoster, writeRoster } from "./roster";

/** As many as a class may have. */
const MOST_SHOWN = 200;

interface Props {
  action: string;
  onPupils(pupils: Schemas["PupilDetails"][]): Promise<void>;
  children?: ComponentChildren;
}

/** Pupils, pasted or read from a file. */
export function RosterForm({ action, onPupils, children }: Props) {
  const [text, setText] = useState("");
  const [fileNote, setFileNote] = useState<string>();
  const sending = useAction();
  const pupils = readRoster(text);

  async function read(file: File) {
    const lines = await body(api.POST("/api/lists/lines", { body: await contentOf(file) }));
    const added = readRoster(lines.text);
    const [sheet, another] = lines.sheets ?? [];
    setText((typed) => writeRoster([...readRoster(typed), ...added]));
    setFileNote(
      [added.length > 0 ? t.lookOver : t.noPupilsInFile, sheet && another ? t.firstSheet(sheet) : ""].join(" "),
    );
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending.busy) sending.run(() => onPupils(pupils));
      }}
    >
      {children}
      <Field label={t.pupils} hint={t.rosterHint}>
        <textarea required rows={7} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </Field>
      <Field label={t.orFile}>
        <input
          type="file"
          onChange={({ currentTarget }) => {
            const [file] = currentTarget.files ?? [];
            if (file) sending.run(() => read(file));
          }}
        />
      </Field>
      {fileNote && <Notice>{fileNote}</Notice>}
      <p role="status">{t.counted(pupils.length, pupils.filter(({ externalId }) => externalId).length)}</p>
      <small class="muted" dir="auto">
        {pupils
          .slice(0, MOST_SHOWN)
          .map(({ name, externalId }) => (externalId ? `${name} (${externalId})` : name))
          .join(" · ")}
      </small>
      <ErrorNotice error={sending.error} />
      <Button type="submit" variant="primary" busy={sending.busy}>
        {action}
      </Button>
    </form>
  );
}
