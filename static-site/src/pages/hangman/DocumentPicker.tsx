import "./documents.css";
import { useState } from "preact/hooks";
import { t } from "#text/pages/hangman";
import { useAction } from "../../api";
import { type DocumentSummary, deleteDocument } from "../../documents";
import { Uploader } from "../../documents/Uploader";
import { Checkbox, ConfirmDialog, ErrorNotice, IconButton, Loaded } from "../../ui";
import type { DocumentChoice } from "./useDocumentChoice";

/** The player's documents by course, to tick singly or a course at a time, and a way to add more. */
export function DocumentPicker({ documents, chosen, choose, uploads }: DocumentChoice) {
  const [doomed, setDoomed] = useState<DocumentSummary>();
  const deleting = useAction();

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
      <Uploader courses={byCourse(documents.value ?? []).flatMap(({ course }) => course ?? [])} uploads={uploads} />
      <ErrorNotice error={deleting.error} onRetry={deleting.retry} />
      <Loaded load={documents}>
        {(all = []) =>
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
