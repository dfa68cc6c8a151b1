import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "#text/pages/classes";
import { type Schemas, useAction } from "../../api";
import { Button, ErrorNotice, Field, Notice } from "../../ui";
import { linesOf, readRoster } from "./roster";

interface Props {
  action: string;
  onPupils(pupils: Schemas["PupilDetails"][]): Promise<void>;
  children?: ComponentChildren;
}

/** Pupils, pasted or read from a file. */
export function RosterForm({ action, onPupils, children }: Props) {
  const [text, setText] = useState("");
  const [fromFile, setFromFile] = useState(false);
  const sending = useAction();
  const pupils = readRoster(text);

  async function read(file: File) {
    const lines = await linesOf(file);
    setText((typed) => [typed.trim(), lines].filter(Boolean).join("\n"));
    setFromFile(true);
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
      {fromFile && <Notice>{t.lookOver}</Notice>}
      <p role="status">{t.counted(pupils.length, pupils.filter(({ externalId }) => externalId).length)}</p>
      <ErrorNotice error={sending.error} />
      <Button type="submit" variant="primary" busy={sending.busy}>
        {action}
      </Button>
    </form>
  );
}
