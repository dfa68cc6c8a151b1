import { useState } from "preact/hooks";
import { t } from "#text/rebus";
import { Button, Dialog, Field } from "../../ui";

const MOST_LETTERS = 12;

interface Props {
  initial: string;
  onWrite(letters: string): void;
  onClose(): void;
}

export default function RebusDialog({ initial, onWrite, onClose }: Props) {
  const [text, setText] = useState(initial);
  return (
    <Dialog title={t.title} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const letters = text
            .toUpperCase()
            .replace(/[^\p{L}\p{N}]|\p{Lm}/gu, "")
            .slice(0, MOST_LETTERS);
          if (letters) onWrite(letters);
          onClose();
        }}
      >
        <Field label={t.letters} hint={t.hint}>
          <input
            type="text"
            value={text}
            maxLength={MOST_LETTERS}
            autofocus
            autocomplete="off"
            autocapitalize="characters"
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Field>
        <Button type="submit" variant="primary">
          {t.write}
        </Button>
      </form>
    </Dialog>
  );
}
