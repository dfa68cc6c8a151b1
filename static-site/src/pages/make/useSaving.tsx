import { useEffect, useState } from "preact/hooks";
import { t } from "#text/pages/make";
import { useSubmit } from "../../api";
import { Button, Dialog, toast } from "../../ui";
import { type ChangeDraft, contentOf, type Draft, isSaved, type SavedList } from "./draft";
import { combined, refreshed } from "./revisions";
import { findList, save, unusedName } from "./saving";

type Next = (listId: string) => void;
type Resolve = (draft: Draft) => Draft | Promise<Draft>;

/** Saves the draft as it stands when asked, or retried, and keeps it in step with saves made elsewhere. */
export function useSaving(draft: Draft, changeDraft: ChangeDraft, isSound: () => boolean) {
  const [conflict, setConflict] = useState<{ newer: SavedList; next: Next }>();
  useNewestList(draft, changeDraft);

  // Another list may have been opened by the time that a reply comes.
  const changeOwn: ChangeDraft = (change) => changeDraft((now) => (now.id === draft.id ? change(now) : now));

  const saving = useSubmit(async (next: Next, resolve?: Resolve) => {
    if (!isSound()) return;
    const resolved = resolve ? await resolve(draft) : draft;
    if (resolved !== draft) changeOwn(() => resolved);
    const sent = { ...resolved, name: resolved.name.trim() || (await unusedName()) };
    changeOwn((now) => (now.name.trim() ? now : { ...now, name: sent.name }));

    const outcome = await save(sent);
    if ("saved" in outcome) {
      const { id, revision } = outcome.saved;
      changeOwn((now) => ({ ...now, saved: { id, revision, content: contentOf(sent) } }));
      next(id);
    } else if (isSaved(sent)) {
      changeOwn((now) => refreshed(now, outcome.newer));
      toast(t.refreshed);
    } else setConflict({ newer: outcome.newer, next });
  });

  function choose(resolve: Resolve) {
    setConflict(undefined);
    if (conflict) saving.run(conflict.next, resolve);
  }

  const conflictDialog = conflict && (
    <Dialog title={t.conflictTitle} onClose={() => setConflict(undefined)}>
      <p>{t.conflictHelp}</p>
      <div class="row">
        <Button variant="primary" onClick={() => choose((mine) => combined(mine, conflict.newer))}>
          {t.combine}
        </Button>
        <Button onClick={() => choose(separated)}>{t.saveApart}</Button>
      </div>
    </Dialog>
  );
  return { ...saving, conflictDialog };
}

async function separated(draft: Draft): Promise<Draft> {
  return draft.saved ? { ...draft, name: await unusedName(draft.name.trim()), saved: undefined } : draft;
}

/** Reads the draft's list when the page opens or is returned to, so that "Saved" is true. */
function useNewestList(draft: Draft, changeDraft: ChangeDraft): void {
  const listId = draft.saved?.id;
  useEffect(() => {
    if (!listId) return;
    const follow = (list?: SavedList) =>
      changeDraft((now) => {
        if (now.saved?.id !== listId) return now;
        return list ? refreshed(now, list) : { ...now, saved: undefined };
      });
    // A failure is left for the next save to report, which reads the list again.
    const check = () => document.hidden || findList(listId).then(follow, () => undefined);
    check();
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  }, [listId]);
}
