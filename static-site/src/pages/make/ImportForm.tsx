import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "#text/pages/make";
import type { Action } from "../../api";
import { Button, ErrorNotice, Field, Icon } from "../../ui";

interface Props {
  reading: Action;
  onText(text: string): void;
  onFiles(files: File[]): void;
  /** Further ways to start, beside the buttons. */
  children?: ComponentChildren;
}

/** Where a list or a document comes in: typed, pasted or chosen as a file. */
export function ImportForm({ reading, onText, onFiles, children }: Props) {
  const [text, setText] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const [sentText, setSentText] = useState(false);

  function sendText() {
    setSentText(true);
    if (text.trim()) onText(text);
    else box.current?.focus();
  }

  function choose(input: HTMLInputElement) {
    setSentText(false);
    if (input.files?.length) onFiles([...input.files]);
    input.value = "";
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        sendText();
      }}
    >
      <Field label={t.pasteLabel} hint={t.pasteHint}>
        <textarea
          ref={box}
          class="make-paste"
          rows={7}
          placeholder={t.pastePlaceholder}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      <ErrorNotice error={reading.error} onRetry={sentText ? sendText : reading.retry} />
      <div class="row make-fill">
        <Button type="submit" variant="primary" busy={reading.busy}>
          {reading.busy ? t.reading : t.useText}
        </Button>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t.chooseFile}
        </Button>
        {children}
      </div>
      <input ref={picker} type="file" multiple hidden onChange={(event) => choose(event.currentTarget)} />
    </form>
  );
}

/** Takes files dropped anywhere on the page, and shows that it will while they are dragged over. */
export function DropTarget({ onFiles }: Pick<Props, "onFiles">) {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) =>
      document.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          handle(event);
        },
        { signal: listening.signal },
      );
    listen("dragover", () => setDragging(true));
    listen("dragleave", (event) => setDragging(event.relatedTarget !== null));
    listen("drop", (event) => {
      setDragging(false);
      if (event.dataTransfer?.files.length) onFiles([...event.dataTransfer.files]);
    });
    return () => listening.abort();
  }, [onFiles]);

  return dragging ? (
    <div class="make-drop">
      <Icon name="upload" />
      {t.dropHere}
    </div>
  ) : null;
}
