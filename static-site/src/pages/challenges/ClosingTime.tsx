import { useState } from "preact/hooks";
import { t } from "#text/pages/challenges";
import { api, at, type Schemas, useAction } from "../../api";
import { Button, Dialog, ErrorNotice, Field } from "../../ui";

/** The value is a local time as the input has it, or empty. */
export function ClosingTimeField({
  label = t.closesAt,
  hint = t.closesHint,
  value,
  onChange,
}: {
  label?: string;
  hint?: string;
  value: string;
  onChange(value: string): void;
}) {
  return (
    <Field label={label} hint={hint}>
      <input
        type="datetime-local"
        max="9999-12-30T00:00"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export const momentOf = (localTime: string) => (localTime ? new Date(localTime).toISOString() : undefined);

function localTimeOf(moment: string): string {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

interface Props {
  challenge: Schemas["Challenge"];
  onSaved(): void;
  onClose(): void;
}

export function ClosingTimeDialog({ challenge: { id, closed, closesAt }, onSaved, onClose }: Props) {
  const [closes, setCloses] = useState(closesAt && !closed ? localTimeOf(closesAt) : "");
  const saving = useAction();

  async function save() {
    await api.PUT("/api/challenges/{id}/closing-time", { ...at(id), body: { closesAt: momentOf(closes) } });
    onSaved();
    onClose();
  }

  return (
    <Dialog title={t.changeClosing} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          saving.run(save);
        }}
      >
        <ClosingTimeField value={closes} onChange={setCloses} />
        <ErrorNotice error={saving.error} />
        <Button type="submit" variant="primary" busy={saving.busy}>
          {closed ? t.reopen : t.save}
        </Button>
      </form>
    </Dialog>
  );
}
