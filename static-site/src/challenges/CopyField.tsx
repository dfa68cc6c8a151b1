import { useRef } from "preact/hooks";
import { t } from "#text/challenges";
import { Field, IconButton, toast } from "../ui";

/** Text to take elsewhere, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const row = useRef<HTMLDivElement>(null);
  async function copy() {
    row.current?.querySelector("input")?.select();
    try {
      await navigator.clipboard.writeText(value);
      toast(t.copied);
    } catch {
      // There is no clipboard on plain HTTP, or in a frame that was not given it.
      toast(t.copyByHand);
    }
  }
  return (
    <div ref={row} class="challenge-copy">
      <Field label={label}>
        <input readOnly value={value} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      <IconButton icon="copy" variant="secondary" label={t.copy(label)} onClick={copy} />
    </div>
  );
}
