import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/pages/hangman";
import { SetupForm, SourcePicker, useSource } from "../../game";
import { usePractice } from "../../study/usePractice";
import { Choice, toast, useRemembered } from "../../ui";
import { onDemand } from "../../ui/onDemand";
import type { Game, Options } from "./kind";
import { LivesPicker } from "./LivesPicker";
import { useDocumentChoice } from "./useDocumentChoice";

const DocumentPicker = onDemand(async () => (await import("./DocumentPicker")).DocumentPicker);

const ORIGINS = ["list", "documents"] as const;
const LEVELS = ["easy", "medium", "hard", "mixed"] as const;
const AUTO = 0;
const COUNTS = [AUTO, 5, 8, 10, 15];
const FIRST_CATEGORY = 1;

type Origin = (typeof ORIGINS)[number];

export function Setup({ busy, onStart }: { busy: boolean; onStart(options: Options): void }) {
  const { query } = useLocation();
  const [lastOrigin, rememberOrigin] = useRemembered<Origin>("hangman.origin", "list");
  const [origin, setOrigin] = useState<Origin>(query.list ? "list" : query.document ? "documents" : lastOrigin);
  const [source, setSource] = useSource();
  const documentChoice = useDocumentChoice(origin === "documents", query.document);
  const { chosen: documentIds, uploads } = documentChoice;
  const [awaitingUploads, setAwaitingUploads] = useState(false);
  const [difficulty, setDifficulty] = useRemembered<Game["difficulty"]>("hangman.difficulty", "mixed");
  const [count, setCount] = useRemembered("hangman.count", AUTO);

  const { practice, control } = usePractice(origin === "documents" || source.listId !== undefined);

  function start() {
    const options = { practice, difficulty, termCount: count === AUTO ? undefined : count };
    if (origin === "list")
      onStart({ ...options, ...(source.listId ? source : { categoryId: FIRST_CATEGORY, ...source }) });
    else if (documentIds.length > 0) onStart({ ...options, scope: { documentIds } });
    else toast(t.chooseDocument);
  }

  /** Text that was pasted but not added, and files still on their way, are what the player means to play. */
  function startWhenUploaded() {
    const pasted = uploads.text.trim() ? [uploads.text] : [];
    if (origin === "list" || (pasted.length === 0 && !uploads.busy)) return start();
    uploads.add(pasted);
    setAwaitingUploads(true);
  }

  useEffect(() => {
    if (!awaitingUploads || uploads.busy) return;
    setAwaitingUploads(false);
    if (uploads.failures.length === 0) start();
  }, [awaitingUploads, uploads.busy]);

  return (
    <SetupForm busy={busy || awaitingUploads} onStart={startWhenUploaded}>
      <Choice
        label={t.origin}
        options={ORIGINS.map((value) => ({ value, label: t.origins[value] }))}
        value={origin}
        onChange={(chosen) => {
          setOrigin(chosen);
          rememberOrigin(chosen);
        }}
      />
      {origin === "list" ? (
        <SourcePicker value={source} onChange={setSource} />
      ) : (
        <DocumentPicker {...documentChoice} />
      )}
      <Choice
        label={t.difficulty}
        hint={t.levelHints[difficulty]}
        options={LEVELS.map((value) => ({ value, label: t.levels[value] }))}
        value={difficulty}
        onChange={setDifficulty}
      />
      <Choice
        label={t.termCount}
        options={COUNTS.map((value) => ({ value, label: value === AUTO ? t.auto : value }))}
        value={count}
        onChange={setCount}
      />
      {control}
      <LivesPicker />
    </SetupForm>
  );
}
