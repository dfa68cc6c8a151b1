import { useAction } from "../api";
import { Button, ErrorNotice, Field } from "../ui";
import { usePlayerName } from "./memory";
import { t } from "./messages";

/** Asks for the name that goes on a leaderboard. `action` labels the button. */
export function NameForm({ action, onName }: { action: string; onName(name: string): Promise<void> }) {
  const [name, setName] = usePlayerName();
  const sending = useAction();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending.busy) sending.run(() => onName(name));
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
