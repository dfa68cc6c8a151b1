import { t } from "#text/challenges";
import { useAction } from "../api";
import { Button, ErrorNotice, Field } from "../ui";
import { usePlayerName } from "./memory";

interface Props {
  /** Labels the button. */
  action: string;
  /** Stands in for a name that is left empty. Without it, a name is required. */
  fallback?: string;
  onName(name: string): Promise<void>;
}

/** Asks for the name that goes on a leaderboard. */
export function NameForm({ action, fallback = "", onName }: Props) {
  const [name, setName] = usePlayerName();
  const sending = useAction();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending.busy) sending.run(() => onName(name.trim() || fallback));
      }}
    >
      <Field label={t.yourName} hint={t.nameHint}>
        <input
          required={!fallback}
          placeholder={fallback}
          maxLength={30}
          pattern={fallback ? undefined : ".*\\S.*"}
          autocomplete="nickname"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </Field>
      <ErrorNotice error={sending.error} />
      <Button type="submit" variant="primary" busy={sending.busy}>
        {action}
      </Button>
    </form>
  );
}
