import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../storage";
import { recallInTab, rememberInTab } from "../../tabStorage";
import { type ChangeDraft, contentOf, type Draft, emptyDraft, hasUnsavedWork } from "./draft";

/** Each tab keeps its own under this name, and the browser the last one changed, from which a new tab starts. */
const DRAFT = "make.draft";
/** Unsaved drafts that another tab has displaced as the last one. Their own tabs may have closed. */
const SET_ASIDE = "make.setAside";

/** The list being worked on. A reload, a second tab and a change of language lose none of it. */
export function useDraft(): [Draft, ChangeDraft] {
  const [draft, setDraft] = useState(firstDraft);
  const latest = useRef(draft);
  useLayoutEffect(() => rememberInTab(DRAFT, latest.current), []);

  // Stored at once and not in an effect, which never runs when the same click leaves the page.
  const changeDraft = useCallback<ChangeDraft>((change) => {
    const previous = latest.current;
    latest.current = change(previous);
    if (latest.current === previous) return;
    store(latest.current, previous);
    setDraft(latest.current);
  }, []);

  return [draft, changeDraft];
}

function store(draft: Draft, previous: Draft): void {
  const displaced = recall<Draft>(DRAFT);
  rememberInTab(DRAFT, draft);
  remember(DRAFT, draft);
  const aside = displaced && hasUnsavedWork(displaced) ? [displaced, ...without([displaced])] : without([]);
  remember(SET_ASIDE, without([previous, draft], aside));
}

/** Without a last draft the player's data has been deleted, perhaps in another tab, and this tab's goes with it. */
function firstDraft(): Draft {
  const last = recall<Draft>(DRAFT);
  return last ? (recallInTab<Draft>(DRAFT) ?? last) : emptyDraft();
}

/** The unsaved work of other tabs, open or closed. */
export function otherDrafts(own: Draft): Draft[] {
  return without([own]);
}

export function discardDraft(draft: Draft): void {
  remember(SET_ASIDE, without([draft]));
}

function without(unwanted: Draft[], drafts = recall<Draft[]>(SET_ASIDE) ?? []): Draft[] {
  const contents = unwanted.map(contentOf);
  return drafts.filter((draft) => !contents.includes(contentOf(draft)));
}
