import "./make.css";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/pages/make";
import { api, at, body, useAction } from "../../api";
import { titleOf } from "../../documents";
import { href } from "../../i18n";
import { announce, Button, ConfirmDialog, Dialog, ErrorNotice, Loading } from "../../ui";
import { draftOf, EMPTY_DRAFT, hasUnsavedWork, inserted, isBlank, useDraft } from "./draft";
import { DropTarget, ImportForm } from "./ImportForm";
import { ImportNotes } from "./ImportNotes";
import { ListEditor } from "./ListEditor";
import page from "./page";
import { findTerms, type Material, type Reading, read, termsOfDocument } from "./reading";
import { SavedSources } from "./SavedSources";

export default function MakePage() {
  const { query, route } = useLocation();
  const [draft, changeDraft] = useDraft();
  const [last, setLast] = useState<Reading>();
  const [adding, setAdding] = useState(false);
  const [replacement, setReplacement] = useState<{ proceed(): void }>();
  const reading = useAction();
  const started = draft.rows.length > 0;

  /** Adds imported rows to the list. Repeating an import replaces the rows that it added before. */
  function take(work: () => Promise<Reading>, name = "", undone?: Reading) {
    reading.run(async () => {
      const result = await work();
      const stale = new Set(undone?.entries.map((entry) => entry.term));
      changeDraft((now) => {
        const kept = now.rows.filter((row) => !isBlank(row) && !stale.has(row.term));
        return { ...now, name: now.name || name.slice(0, 100), rows: inserted(kept, result.entries) };
      });
      setLast(result);
      setAdding(false);
      announce(t.added(result.entries.length));
      if (!started) toTop();
    });
  }

  const takeMaterial = (material: Material) =>
    take(() => read(material), material instanceof File ? titleOf(material) : "");

  function replaceDraft(proceed: () => void) {
    if (hasUnsavedWork(draft)) setReplacement({ proceed });
    else proceed();
  }

  function clear() {
    changeDraft(() => EMPTY_DRAFT);
    setLast(undefined);
    toTop();
  }

  function open(id: string) {
    replaceDraft(() =>
      reading.run(async () => {
        const list = await body(api.GET("/api/lists/{id}", at(id)));
        clear();
        changeDraft(() => draftOf(list));
      }),
    );
  }

  function openDocument({ id, name }: { id: string; name: string }) {
    replaceDraft(() => {
      clear();
      take(() => termsOfDocument(id), name);
    });
  }

  useEffect(() => {
    if (!query.list) return;
    open(query.list);
    route(href(page.path), true);
  }, [query.list]);

  const asList = last?.asList;
  return (
    <div class="stack make">
      <header class="make-header">
        <div>
          <h1>{page.title}</h1>
          {!started && <p class="muted">{t.lead}</p>}
        </div>
        {started && (
          <div class="row make-fill">
            <Button icon="upload" onClick={() => setAdding(true)}>
              {t.addMore}
            </Button>
            <Button icon="plus" onClick={() => replaceDraft(clear)}>
              {t.newList}
            </Button>
          </div>
        )}
      </header>
      {started ? (
        <ListEditor draft={draft} changeDraft={changeDraft} onList={takeMaterial}>
          {!adding && reading.busy && <Loading label={t.reading} />}
          {!adding && <ErrorNotice error={reading.error} onRetry={reading.retry} />}
          {last && (
            <ImportNotes
              reading={last}
              onFindTerms={asList ? () => take(() => findTerms(asList), "", last) : undefined}
            />
          )}
        </ListEditor>
      ) : (
        <div class="card">
          <ImportForm reading={reading} onMaterial={takeMaterial}>
            <Button variant="quiet" onClick={() => take(() => read(t.example), t.exampleName)}>
              {t.tryExample}
            </Button>
          </ImportForm>
        </div>
      )}
      <SavedSources
        revision={draft.saved?.content}
        openId={draft.saved?.id}
        onOpen={open}
        onDeleted={(id) => changeDraft((now) => (now.saved?.id === id ? { ...now, saved: undefined } : now))}
        onDocument={openDocument}
      />
      <DropTarget onFile={takeMaterial} />
      {adding && (
        <Dialog title={t.addMore} onClose={() => setAdding(false)}>
          <ImportForm reading={reading} onMaterial={takeMaterial} />
        </Dialog>
      )}
      {replacement && (
        <ConfirmDialog
          title={t.unsavedTitle}
          action={t.discard}
          onConfirm={replacement.proceed}
          onClose={() => setReplacement(undefined)}
        >
          {t.unsavedWarning}
        </ConfirmDialog>
      )}
    </div>
  );
}

/** Switching views unmounts the focused control, so the focus returns to the top. */
function toTop(): void {
  document.getElementById("main")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}
