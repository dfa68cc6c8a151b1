import { useState } from "preact/hooks";
import { t } from "#text/pages/make";
import { api, at, body, type Schemas, savedToken, useAction, useLoad } from "../../api";
import { type DocumentSummary, loadDocuments } from "../../documents";
import { formatDate } from "../../i18n";
import { Button, ConfirmDialog, Empty, ErrorNotice, IconButton, Loaded, toast } from "../../ui";

import { BookButton } from "./BookButton";

type Summary = Schemas["ListSummary"];

interface Props {
  /** Changes whenever a list has been saved, or has failed to open. */
  revision: unknown;
  openId: string | undefined;
  onOpen(id: string): void;
  onDeleted(id: string): void;
  onDocument(document: DocumentSummary): void;
}

/** The player's saved lists, and the documents that they keep for hangman. */
export function SavedSources({ revision, openId, onOpen, onDeleted, onDocument }: Props) {
  const lists = useLoad(async () => (savedToken() ? body(api.GET("/api/lists")) : []), [revision]);
  const documents = useLoad(loadDocuments, []);
  const [doomed, setDoomed] = useState<Summary>();
  const deleting = useAction();

  function remove({ id, name }: Summary) {
    deleting.run(async () => {
      await api.DELETE("/api/lists/{id}", at(id));
      onDeleted(id);
      lists.reload();
      toast(t.deleted(name));
    });
  }

  return (
    <section class="stack">
      <h2>{t.savedLists}</h2>
      <ErrorNotice error={deleting.error} onRetry={deleting.retry} />
      <Loaded load={lists}>
        {(all) =>
          all.length === 0 ? (
            <Empty title={t.noLists}>{t.noListsHint}</Empty>
          ) : (
            <ul class="make-shelf">
              {all.map((list) => (
                <li key={list.id}>
                  <Button
                    variant="quiet"
                    aria-current={list.id === openId || undefined}
                    onClick={() => onOpen(list.id)}
                  >
                    <strong>{list.name}</strong>
                    <small class="muted">
                      {t.words(list.entryCount)} · {formatDate(list.updatedAt)}
                    </small>
                  </Button>
                  <IconButton icon="trash" label={t.deleteNamed(list.name)} onClick={() => setDoomed(list)} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <BookButton lists={lists.value ?? []} />
      {Boolean(documents.value?.length) && (
        <>
          <h2>{t.yourDocuments}</h2>
          <ul class="make-shelf">
            {documents.value?.map((document) => (
              <li key={document.id}>
                <Button variant="quiet" onClick={() => onDocument(document)}>
                  <strong>{document.name}</strong>
                  <small class="muted">
                    {[document.course, formatDate(document.createdAt)].filter(Boolean).join(" · ")}
                  </small>
                </Button>
              </li>
            ))}
          </ul>
        </>
      )}
      {doomed && (
        <ConfirmDialog
          title={t.deleteNamed(doomed.name)}
          action={t.delete}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {t.deleteWarning}
        </ConfirmDialog>
      )}
    </section>
  );
}
