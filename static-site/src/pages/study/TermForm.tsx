import { useState } from "preact/hooks";
import { t } from "#text/pages/study";
import { useSubmit } from "../../api";
import { Button, Dialog, ErrorNotice, Field } from "../../ui";

export const LONGEST_CLUE = 500;

export interface TermDraft {
  /** The term that is being mended. */
  old?: string;
  term: string;
  definition: string;
}

interface Props {
  initial: TermDraft;
  onSave(draft: TermDraft): Promise<void>;
  onClose(): void;
}

export function TermForm({ initial, onSave, onClose }: Props) {
  const [draft, setDraft] = useState(initial);
  const saving = useSubmit(() => onSave(draft));
  return (
    <Dialog title={initial.old ? t.mendNamed(initial.old) : t.addTerm} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          saving.run();
        }}
      >
        <Field label={t.term}>
          <input
            required
            maxLength={100}
            dir="auto"
            value={draft.term}
            onInput={(event) => setDraft({ ...draft, term: event.currentTarget.value })}
          />
        </Field>
        <Field label={t.clue} hint={t.clueHint}>
          <textarea
            required
            rows={4}
            maxLength={LONGEST_CLUE}
            dir="auto"
            value={draft.definition}
            onInput={(event) => setDraft({ ...draft, definition: event.currentTarget.value })}
          />
        </Field>
        <ErrorNotice error={saving.error} onRetry={saving.retry} />
        <Button type="submit" variant="primary" busy={saving.busy}>
          {t.save}
        </Button>
      </form>
    </Dialog>
  );
}
