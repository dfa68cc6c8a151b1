import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  summary: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A `details` element whose content is drawn only while it is open, since the whole reference is thousands of rows. */
export function LazyDetails({ summary, children, ...rest }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <details {...rest} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div class="docs-folded">{children}</div>}
    </details>
  );
}
