import { useState } from "preact/hooks";
import { t } from "#text/pages/hangman";
import { type Schemas, useAction } from "../../api";
import { contentOf, titleOf } from "../../documents";
import { formatDate } from "../../i18n";
import { announce, Button, ErrorNotice, Field, Icon } from "../../ui";
import { upload } from "./upload";

const ACCEPTED = ".pdf,.docx,.txt,.md,.markdown,.html,.htm";

interface Props {
  courses: string[];
  onUploaded(document: Schemas["DocumentSummary"]): void;
}

interface Pending {
  name: string;
  content(): Promise<Schemas["Upload"]>;
  /** Stays with the upload through Retry, so that it is stored once. */
  key: string;
}

function pending(name: string, content: Pending["content"]): Pending {
  return { name, content, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
}

/** Takes files, dropped or chosen, and pasted text. */
export function Uploader({ courses, onUploaded }: Props) {
  const [course, setCourse] = useState("");
  const [text, setText] = useState("");
  const [dragging, setDragging] = useState(false);
  const [progress, setProgress] = useState({ name: "", sent: 0 });
  const sending = useAction();

  function send(queue: Pending[], onDone?: () => void) {
    sending.run(async () => {
      for (const { name, content, key } of queue) {
        setProgress({ name, sent: 0 });
        const document = { name, course: course.trim() || undefined, ...(await content()) };
        onUploaded(await upload(document, key, (sent) => setProgress({ name, sent })));
        announce(t.added(name));
      }
      onDone?.();
    });
  }

  function sendFiles(files: FileList | null | undefined) {
    send([...(files ?? [])].map((file) => pending(titleOf(file), () => contentOf(file))));
  }

  function sendText() {
    // The title is not the text's first words, which could reveal a term.
    const name = t.pastedName(formatDate(new Date(), { dateStyle: "medium", timeStyle: "short" }));
    send([pending(name, async () => ({ text }))], () => setText(""));
  }

  return (
    <>
      <Field label={t.course}>
        <input
          list="hangman-courses"
          maxLength={100}
          value={course}
          onInput={(event) => setCourse(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </Field>
      <datalist id="hangman-courses">
        {courses.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <label class={`hangman-drop ${dragging ? "dragging" : ""}`}>
        <Icon name="upload" />
        <strong>{t.dropFile}</strong>
        <small class="muted">{t.fileKinds}</small>
        <input
          type="file"
          accept={ACCEPTED}
          multiple
          onDragEnter={() => setDragging(true)}
          onDragLeave={() => setDragging(false)}
          onDrop={() => setDragging(false)}
          onChange={({ currentTarget: input }) => {
            sendFiles(input.files);
            input.value = "";
          }}
        />
      </label>
      {sending.busy && (
        <Field label={progress.sent < 1 ? t.uploading(progress.name) : t.reading(progress.name)}>
          {progress.sent < 1 ? <progress key="sending" value={progress.sent} /> : <progress key="reading" />}
        </Field>
      )}
      <ErrorNotice error={sending.error} onRetry={sending.retry} />
      <details class="hangman-paste">
        <summary>{t.pasteInstead}</summary>
        <div class="stack">
          <Field label={t.text}>
            <textarea rows={6} value={text} onInput={(event) => setText(event.currentTarget.value)} />
          </Field>
          <Button icon="plus" busy={sending.busy} disabled={!text.trim()} onClick={sendText}>
            {t.addText}
          </Button>
        </div>
      </details>
    </>
  );
}
