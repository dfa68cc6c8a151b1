import { t } from "#text/challenges";
import { useAction } from "../api";
import { Button, ErrorNotice, Field } from "../ui";
import { usePlayerName } from "./memory";

interface Props {
  /** Labels the button. */
  action: string;
  onName(name: string): Promise<void>;
}

/** Asks for the name that goes on a leaderboard. */
export function NameForm({ action, onName }: Props) {
  const [name, setName] = usePlayerName();
  const sending = useAction();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending.busy) sending.run(() => onName(name.trim()));
      }}
    >
      <Field label={t.yourName} hint={t.nameHint}>
        <input
          required
          maxLength={30}
          pattern=".*\S.*"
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
