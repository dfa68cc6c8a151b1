import "./make.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/pages/make";
import { api, at, body, useAction } from "../../api";
import { KeepCode } from "../../challenges/KeepCode";
import { titleOf } from "../../documents";
import { href } from "../../i18n";
import { announce, Button, ConfirmDialog, Dialog, ErrorNotice, Loading } from "../../ui";
import { type Draft, draftOf, emptyDraft, hasUnsavedWork, inserted, isBlank, keyOf } from "./draft";
import { DropTarget, ImportForm } from "./ImportForm";
import { ImportNotes } from "./ImportNotes";
import { ListEditor } from "./ListEditor";
import { OtherDrafts } from "./OtherDrafts";
import page from "./page";
import { type Reading, read, readAll, termsOfDocument } from "./reading";
import { SavedSources } from "./SavedSources";
import { useDraft } from "./useDraft";

export default function MakePage() {
  const { query, route } = useLocation();
  const [draft, changeDraft] = useDraft();
  const [last, setLast] = useState<Reading>();
  const [splits, setSplits] = useState(0);
  const [adding, setAdding] = useState(false);
  const [replacement, setReplacement] = useState<{ proceed(): void }>();
  const reading = useAction();
  const latest = useRef(draft);
  latest.current = draft;
  const started = draft.rows.length > 0;

  /** Adds the imported rows that the list lacks. Reading the same material anew replaces those it added, unless edited. */
  function take(work: () => Promise<Reading>, name = "", undone?: Reading) {
    reading.run(async () => {
      const result = await work();
      const stale = new Set(undone?.entries.map(keyOf));
      const kept = latest.current.rows.filter((row) => !isBlank(row) && !stale.has(keyOf(row)));
      const present = new Set(kept.map(keyOf));
      const fresh = result.entries.filter((entry) => !present.has(keyOf(entry)) && present.add(keyOf(entry)));
      const skipped = result.entries.length - fresh.length;
      // After a swap, the language that was confirmed is that of the clues.
      const otherLanguage = undone && kept.length === 0 && undone.language !== result.language;
      changeDraft((now) => ({
        ...now,
        name: now.name || name.slice(0, 100),
        rows: inserted(kept, fresh),
        proposedLanguage: undone ? result.language : (now.proposedLanguage ?? result.language),
        ...(otherLanguage && { spelling: { ...now.spelling, language: undefined }, languageSettled: false }),
      }));
      const remarks = skipped > 0 ? [t.alreadyListed(skipped), ...result.remarks] : result.remarks;
      setLast({ ...result, entries: fresh, remarks });
      setAdding(false);
      announce(t.added(fresh.length));
      if (!started) toTop();
    });
  }

  const takeText = (text: string) => take(() => read(text));

  function takeFiles(files: File[]) {
    const only = files.length === 1 ? files[0] : undefined;
    take(() => (only ? read(only) : readAll(files)), only && titleOf(only));
  }

  function replaceDraft(proceed: () => void) {
    if (hasUnsavedWork(draft)) setReplacement({ proceed });
    else proceed();
  }

  function show(next: Draft) {
    changeDraft(() => next);
    setLast(undefined);
    toTop();
  }

  function open(id: string) {
    replaceDraft(() =>
      reading.run(async () => {
        const list = await body(api.GET("/api/lists/{id}", at(id)));
        show(draftOf(list));
      }),
    );
  }

  /** Someone else's list opens as a copy, so that saving it changes nothing of theirs. */
  function openShared(code: string) {
    replaceDraft(() =>
      reading.run(async () => {
        const list = await body(api.GET("/api/shared-lists/{code}", { params: { path: { code } } }));
        show({ ...draftOf(list), saved: undefined });
      }),
    );
  }

  function openDocument({ id, name }: { id: string; name: string }) {
    replaceDraft(() => {
      show(emptyDraft());
      take(() => termsOfDocument(id), name);
    });
  }

  useEffect(() => {
    if (query.list) open(query.list);
    else if (query.shared) openShared(query.shared);
    else return;
    route(href(page.path), true);
  }, [query.list, query.shared]);

  const importNotes = last && (
    <ImportNotes
      reading={last}
      busy={reading.busy}
      spelling={
        draft.languageSettled
          ? draft.spelling
          : { ...draft.spelling, language: draft.spelling?.language ?? last.language }
      }
      onReread={(work) => take(work, "", last)}
      onSaved={() => setSplits((count) => count + 1)}
    />
  );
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
            <Button icon="plus" onClick={() => replaceDraft(() => show(emptyDraft()))}>
              {t.newList}
            </Button>
          </div>
        )}
      </header>
      {started ? (
        <ListEditor draft={draft} changeDraft={changeDraft} onList={takeText}>
          {importNotes}
          {!adding && reading.busy && <Loading label={t.reading} />}
          {!adding && <ErrorNotice error={reading.error} onRetry={reading.retry} />}
        </ListEditor>
      ) : (
        <div class="card stack">
          {importNotes}
          <ImportForm reading={reading} onText={takeText} onFiles={takeFiles}>
            <Button variant="quiet" onClick={() => take(() => read(t.example), t.exampleName)}>
              {t.tryExample}
            </Button>
          </ImportForm>
        </div>
      )}
      <OtherDrafts own={draft} onOpen={(other) => replaceDraft(() => show(other))} />
      <SavedSources
        revision={[draft.saved?.id, draft.saved?.revision, splits, Boolean(reading.error)].join()}
        openId={draft.saved?.id}
        onOpen={open}
        onDeleted={(id) => changeDraft((now) => (now.saved?.id === id ? { ...now, saved: undefined } : now))}
        onDocument={openDocument}
      />
      {draft.saved && <KeepCode />}
      <DropTarget onFiles={takeFiles} />
      {adding && (
        <Dialog title={t.addMore} onClose={() => setAdding(false)}>
          <ImportForm reading={reading} onText={takeText} onFiles={takeFiles} />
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
