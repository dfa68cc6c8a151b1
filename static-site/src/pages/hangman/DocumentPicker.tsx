import "./documents.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "#text/pages/hangman";
import { useAction, useLoad } from "../../api";
import { type DocumentSummary, deleteDocument, loadDocuments } from "../../documents";
import { Checkbox, ConfirmDialog, ErrorNotice, IconButton, Loaded } from "../../ui";
import { Uploader } from "./Uploader";

interface Props {
  chosen: string[];
  onChange(update: (chosen: string[]) => string[]): void;
}

/** The player's documents by course, to tick singly or a course at a time, and a way to add more. */
export function DocumentPicker({ chosen, onChange }: Props) {
  const documents = useLoad(loadDocuments, []);
  const [doomed, setDoomed] = useState<DocumentSummary>();
  const deleting = useAction();

  // Someone who comes back finds their newest document ticked, until they add another.
  const suggested = useRef<DocumentSummary[]>([]);
  useEffect(() => {
    if (!documents.value) return;
    // A link can name a document that is gone, and there would be no box to untick.
    const linked = documents.value.filter(({ id }) => chosen.includes(id));
    if (chosen.length === 0) suggested.current = newest(documents.value);
    onChange(() => [...linked, ...suggested.current].map(({ id }) => id));
  }, [documents.value === undefined]);

  function choose(some: DocumentSummary[], wanted: boolean) {
    const ids = some.map(({ id }) => id);
    onChange((before) => [...before.filter((id) => !ids.includes(id)), ...(wanted ? ids : [])]);
  }

  function remove(document: DocumentSummary) {
    deleting.run(async () => {
      await deleteDocument(document.id);
      choose([document], false);
      documents.reload();
    });
  }

  const tick = (label: string, some: DocumentSummary[]) => (
    <Checkbox
      label={label}
      checked={some.every(({ id }) => chosen.includes(id))}
      onChange={(wanted) => choose(some, wanted)}
    />
  );

  return (
    <>
      <Uploader
        courses={byCourse(documents.value ?? []).flatMap(({ course }) => course ?? [])}
        onUploaded={(document) => {
          choose(suggested.current.splice(0), false);
          choose([document], true);
          documents.reload();
        }}
      />
      <ErrorNotice error={deleting.error} onRetry={deleting.retry} />
      <Loaded load={documents}>
        {(all) =>
          byCourse(all).map(({ course, members }) => (
            <fieldset key={course} class="hangman-course" aria-label={course ?? t.origins.documents}>
              {course && tick(t.wholeCourse(course), members)}
              {members.map((document) => (
                <div key={document.id} class="hangman-document">
                  {tick(document.name, [document])}
                  <IconButton icon="trash" label={t.deleteNamed(document.name)} onClick={() => setDoomed(document)} />
                </div>
              ))}
            </fieldset>
          ))
        }
      </Loaded>
      {doomed && (
        <ConfirmDialog
          title={t.deleteTitle}
          action={t.delete}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {t.deleteHelp(doomed.name)}
        </ConfirmDialog>
      )}
    </>
  );
}

function newest(documents: DocumentSummary[]): DocumentSummary[] {
  return [...documents].sort((one, other) => Date.parse(other.createdAt) - Date.parse(one.createdAt)).slice(0, 1);
}

/** As on the server, a course's name is the same in any case. */
function byCourse(documents: DocumentSummary[]) {
  const groups = new Map<string | undefined, { course?: string; members: DocumentSummary[] }>();
  for (const document of documents) {
    const key = document.course?.toLowerCase();
    groups.set(key, { course: document.course, members: [...(groups.get(key)?.members ?? []), document] });
  }
  return [...groups.values()];
}
