import type { ButtonHTMLAttributes, Ref } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon"> {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  icon?: IconName;
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the focus. */
  busy?: boolean;
  class?: string;
  ref?: Ref<HTMLButtonElement>;
}

export function Button({ variant = "secondary", icon, busy, class: extra = "", children, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      class={`button ${variant} ${extra}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <span class="spinner" /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A button that shows only its icon. */
export function IconButton({ label, class: extra = "", ...rest }: Props & { icon: IconName; label: string }) {
  return <Button variant="quiet" class={`icon-only ${extra}`} aria-label={label} title={label} {...rest} />;
}
