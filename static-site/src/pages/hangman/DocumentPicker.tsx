import "./documents.css";
import { useEffect, useState } from "preact/hooks";
import { useAction, useLoad } from "../../api";
import { type DocumentSummary, deleteDocument, loadDocuments } from "../../documents";
import { Checkbox, ConfirmDialog, ErrorNotice, IconButton, Loaded } from "../../ui";
import { t } from "./messages";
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

  // A link can name a document that is gone, and there would be no box to untick.
  useEffect(() => {
    const known = documents.value?.map(({ id }) => id);
    if (known) onChange((before) => before.filter((id) => known.includes(id)));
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

/** As on the server, a course's name is the same in any case. */
function byCourse(documents: DocumentSummary[]) {
  const groups = new Map<string | undefined, { course?: string; members: DocumentSummary[] }>();
  for (const document of documents) {
    const key = document.course?.toLowerCase();
    groups.set(key, { course: document.course, members: [...(groups.get(key)?.members ?? []), document] });
  }
  return [...groups.values()];
}
