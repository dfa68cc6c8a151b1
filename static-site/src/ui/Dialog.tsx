import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "#text/ui";
import { Button, IconButton } from "./Button";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. It restores the focus when it closes. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-body stack">
        <header>
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t.close} onClick={onClose} />
        </header>
        {children}
      </div>
      <div class="dialog-announcer visually-hidden" aria-live="polite" />
    </dialog>
  );
}

/** Asks before something that cannot be undone. `action` labels the button that does it. */
export function ConfirmDialog({
  action,
  onConfirm,
  children,
  ...dialog
}: Props & { action: string; onConfirm(): void }) {
  function confirm() {
    dialog.onClose();
    onConfirm();
  }
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div class="row">
        <Button variant="danger" onClick={confirm}>
          {action}
        </Button>
        <Button onClick={dialog.onClose}>{t.cancel}</Button>
      </div>
    </Dialog>
  );
}
