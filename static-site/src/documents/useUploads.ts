import { useRef, useState } from "preact/hooks";
import { t } from "#text/uploads";
import { formatDate } from "../i18n";
import { announce } from "../ui";
import { contentOf, type DocumentSummary, titleOf } from ".";
import { upload } from "./upload";

type Source = File | string;

export type Uploads = ReturnType<typeof useUploads>;

/** Stores files and pasted text, one after another. One that fails holds up none of the others. */
export function useUploads(onUploaded: (document: DocumentSummary) => void) {
  const [course, setCourse] = useState("");
  const [text, setText] = useState("");
  const [queued, setQueued] = useState<Source[]>([]);
  const [failures, setFailures] = useState<{ source: Source; error: unknown }[]>([]);
  const [progress, setProgress] = useState({ name: "", sent: 0 });
  const lastInLine = useRef(Promise.resolve());

  async function send(source: Source) {
    const name = nameOf(source);
    setProgress({ name, sent: 0 });
    try {
      const content = source instanceof File ? await contentOf(source) : { text: source };
      const document = { name, course: course.trim() || undefined, ...content };
      onUploaded(await upload(document, (sent) => setProgress({ name, sent })));
      setText((now) => (now === source ? "" : now));
      announce(t.added(name));
    } catch (error) {
      setFailures((before) => [...before, { source, error }]);
    }
    setQueued((before) => before.filter((other) => other !== source));
  }

  function enqueue(source: Source) {
    if (queued.includes(source)) return;
    setQueued((before) => [...before, source]);
    lastInLine.current = lastInLine.current.then(() => send(source));
  }

  function add(sources: Source[]) {
    if (queued.length === 0) setFailures([]);
    sources.forEach(enqueue);
  }

  /** With the course, and the text, as they are now. */
  function retry(source: Source) {
    setFailures((before) => before.filter((failure) => failure.source !== source));
    if (source instanceof File) enqueue(source);
    else if (text.trim()) enqueue(text);
  }

  return { course, setCourse, text, setText, busy: queued.length > 0, progress, failures, add, retry };
}

/** Pasted text is not named by its first words, which could reveal a term. */
function nameOf(source: Source): string {
  if (source instanceof File) return titleOf(source);
  return t.pastedName(formatDate(new Date(), { dateStyle: "medium", timeStyle: "short" }));
}
