import "./uploader.css";
import { useState } from "preact/hooks";
import { t } from "#text/uploader";
import { Button, ErrorNotice, Field, Icon } from "../ui";
import type { Uploads } from "./useUploads";

const ACCEPTED = ".pdf,.docx,.txt,.md,.markdown,.html,.htm";

/** Takes files, dropped or chosen, and pasted text. */
export function Uploader({ courses, uploads }: { courses: string[]; uploads: Uploads }) {
  const { course, setCourse, text, setText, progress } = uploads;
  const [dragging, setDragging] = useState(false);
  const [hadText] = useState(text !== "");

  return (
    <>
      <Field label={t.course}>
        <input
          list="uploader-courses"
          maxLength={100}
          value={course}
          onInput={(event) => setCourse(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </Field>
      <datalist id="uploader-courses">
        {courses.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <label class={`uploader-drop ${dragging ? "dragging" : ""}`}>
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
            uploads.add([...(input.files ?? [])]);
            input.value = "";
          }}
        />
      </label>
      {uploads.busy && (
        <Field label={progress.sent < 1 ? t.uploading(progress.name) : t.reading(progress.name)}>
          {progress.sent < 1 ? <progress key="sending" value={progress.sent} /> : <progress key="reading" />}
        </Field>
      )}
      {uploads.failures.map(({ source, error }) => (
        <ErrorNotice
          key={source}
          error={error}
          subject={source instanceof File ? source.name : undefined}
          onRetry={() => uploads.retry(source)}
        />
      ))}
      <details class="uploader-paste" open={hadText}>
        <summary>{t.pasteInstead}</summary>
        <div class="stack">
          <Field label={t.text}>
            <textarea rows={6} value={text} onInput={(event) => setText(event.currentTarget.value)} />
          </Field>
          <Button icon="plus" busy={uploads.busy} disabled={!text.trim()} onClick={() => uploads.add([text])}>
            {t.addText}
          </Button>
        </div>
      </details>
    </>
  );
}
