import { useRef } from "preact/hooks";
import { t } from "#text/challenges";
import { Field, IconButton, toast } from "../ui";
import { copyText } from "../ui/clipboard";

/** Text to take elsewhere, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const row = useRef<HTMLDivElement>(null);
  async function copy() {
    row.current?.querySelector("input")?.select();
    toast((await copyText(value)) ? t.copied : t.copyByHand);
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
