import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/pages/make";
import { Button, ErrorNotice, Field, toast, useRemembered } from "../../ui";
import { onDemand } from "../../ui/onDemand";
import { useAnswers, usualAnswer, withAnswer } from "./answers";
import { type ChangeDraft, type Draft, entriesOf, isSaved } from "./draft";
import { LanguageSettings } from "./LanguageSettings";
import { ListActions } from "./ListActions";
import { PictureButtons } from "./PictureButtons";
import { PlayCard } from "./PlayCard";
import { Preview } from "./Preview";
import { findProblems, markMissing } from "./problems";
import { canFillGaps, newSeed, type PuzzleSpec } from "./puzzle";
import { usePuzzle } from "./usePuzzle";
import { useSaving } from "./useSaving";
import { WordTable } from "./WordTable";

const PrintDialog = onDemand(async () => (await import("./PrintDialog")).PrintDialog);

type Options = Omit<PuzzleSpec, "entries" | "gridSize" | "spelling">;

interface Props {
  draft: Draft;
  changeDraft: ChangeDraft;
  onList(text: string): void;
  /** The notes from the last import. */
  children: ComponentChildren;
}

/** The list beside its puzzle, with all that can be done with them. */
export function ListEditor({ draft, changeDraft, onList, children }: Props) {
  const { route } = useLocation();
  const [options, setOptions] = useRemembered<Options>("make.options", {
    kind: "word-search",
    seed: newSeed(),
    allowDiagonal: true,
    allowReverse: true,
  });
  const [typing, setTyping] = useState(false);
  const [printing, setPrinting] = useState(false);
  const saving = useSaving(draft, changeDraft, isSound);

  const answers = useAnswers(draft, typing);
  const played = draft.rows.map((row) => ({ ...row, answer: row.answer?.trim() || usualAnswer(row, answers) }));
  const problems = findProblems(played, options.kind === "crossword");
  const spec = {
    ...options,
    fillGaps: options.fillGaps && canFillGaps(draft.spelling),
    gridSize: draft.gridSize,
    spelling: draft.spelling,
    entries: entriesOf(draft.rows.filter((row) => !problems.get(row.key)?.blocking)).map((entry) =>
      withAnswer(entry, draft.spelling, answers),
    ),
  };
  const puzzle = usePuzzle(spec, typing);
  markMissing(draft.rows, puzzle.value, problems);

  /** Whether the list can be saved and printed. If not, the first row that has a blocking problem gets the focus. */
  function isSound(): boolean {
    const flawed = document.querySelector<HTMLElement>(".make-table [aria-invalid=true]");
    if (!flawed && spec.entries.length > 0) return true;
    (flawed ?? document.querySelector<HTMLElement>(".make-table textarea"))?.focus();
    toast(flawed ? t.mendFirst : t.noPreviewHint);
    return false;
  }

  return (
    <div class="make-bench">
      <section class="stack" aria-label={t.yourList}>
        <div class="make-name">
          <Field label={t.listName}>
            <input
              value={draft.name}
              maxLength={100}
              placeholder={t.untitled}
              onInput={({ currentTarget: { value } }) => changeDraft((now) => ({ ...now, name: value }))}
            />
          </Field>
          <Button
            icon={isSaved(draft) ? "check" : undefined}
            busy={saving.busy}
            onClick={() => saving.run(() => toast(t.listSaved))}
          >
            {isSaved(draft) ? t.saved : t.save}
          </Button>
        </div>
        <ErrorNotice error={saving.error} onRetry={saving.retry} />
        <ListActions draft={draft} changeDraft={changeDraft} afterSaving={saving.run} />
        {children}
        <LanguageSettings draft={draft} changeDraft={changeDraft} answers={answers} />
        <PictureButtons draft={draft} changeDraft={changeDraft} />
        <p class="muted make-count">
          {t.words(entriesOf(draft.rows).length)}
          {problems.size > 0 && ` · ${t.toCheck(problems.size)}`}
          <a href="#make-side" target="_self">
            {t.toPreview}
          </a>
        </p>
        <WordTable
          rows={draft.rows}
          answers={answers}
          problems={problems}
          onChange={(rows) => changeDraft((now) => ({ ...now, rows }))}
          onList={onList}
          onTyping={setTyping}
        />
      </section>
      <div id="make-side" class="stack make-side">
        <Preview
          spec={spec}
          puzzle={puzzle}
          onChange={(change) => setOptions({ ...options, ...change })}
          onGridSize={(gridSize) => changeDraft((now) => ({ ...now, gridSize }))}
        >
          <Button variant="primary" icon="print" onClick={() => setPrinting(isSound())}>
            {t.print}
          </Button>
        </Preview>
        <PlayCard spec={spec} onPlay={(linkTo) => saving.run((id) => route(linkTo(id)))} />
      </div>
      {saving.conflictDialog}
      {printing && <PrintDialog spec={spec} name={draft.name} onClose={() => setPrinting(false)} />}
    </div>
  );
}
