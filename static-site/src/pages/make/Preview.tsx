import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t as kinds } from "#text/crosswordKinds";
import { t as languageText } from "#text/listLanguage";
import { t } from "#text/pages/make";
import type { Load } from "../../api";
import { announce, Button, Checkbox, Choice, Empty, Field, Loaded, Notice } from "../../ui";
import { mergedIn } from "./problems";
import { canFillGaps, newSeed, type Puzzle, type PuzzleSpec } from "./puzzle";
import { Sheet } from "./Sheet";

const SIZES = [8, 10, 12, 15, 18, 20, 25, 30, 40, 50];

const firstOf = (names: string[], between: string) => names.slice(0, 8).join(between) + (names.length > 8 ? "…" : ".");

interface Props {
  spec: PuzzleSpec;
  puzzle: Load<Puzzle | null>;
  onChange(change: Partial<PuzzleSpec>): void;
  onGridSize(size: number | undefined): void;
  /** The buttons that stand beside Shuffle. */
  children: ComponentChildren;
}

export function Preview({ spec, puzzle, onChange, onGridSize, children }: Props) {
  const [answers, setAnswers] = useState(true);
  const leftOut = puzzle.value?.unplaced.map(({ word }) => word) ?? [];

  const merged = mergedIn(puzzle.value).map(({ word, into }) => `${word} = ${into}`);

  function shuffle() {
    onChange({ seed: newSeed() });
    announce(t.shuffled);
  }

  return (
    <section class="card stack" aria-label={t.preview}>
      <Choice
        label={t.preview}
        value={spec.kind}
        options={[
          { value: "word-search", label: t.wordSearch },
          { value: "crossword", label: t.crossword },
        ]}
        onChange={(kind) => onChange({ kind })}
      />
      <Loaded load={puzzle}>
        {(made) =>
          made ? (
            <div class="make-sheet" aria-busy={puzzle.loading}>
              <Sheet puzzle={made} answers={answers} />
            </div>
          ) : (
            <Empty title={t.noPreview}>{t.noPreviewHint}</Empty>
          )
        }
      </Loaded>
      <div role="status" class="make-status">
        {leftOut.length > 0 && <Notice tone="warning">{t.leftOut(leftOut.length, firstOf(leftOut, ", "))}</Notice>}
        {merged.length > 0 && <Notice tone="warning">{languageText.merged(firstOf(merged, "; "))}</Notice>}
      </div>
      <div class="row make-actions">
        <Button icon="refresh" onClick={shuffle}>
          {t.shuffle}
        </Button>
        {children}
      </div>
      <div class="make-options">
        <div class="stack">
          <Checkbox label={t.showAnswers} checked={answers} onChange={setAnswers} />
          {spec.kind === "crossword" && canFillGaps(spec.spelling) && (
            <Checkbox
              label={kinds.fillGaps}
              hint={kinds.fillGapsHint}
              checked={Boolean(spec.fillGaps)}
              onChange={(fillGaps) => onChange({ fillGaps })}
            />
          )}
          {spec.kind === "word-search" && (
            <>
              <Checkbox
                label={t.diagonal}
                checked={spec.allowDiagonal}
                onChange={(allowDiagonal) => onChange({ allowDiagonal })}
              />
              <Checkbox
                label={t.reverse}
                checked={spec.allowReverse}
                onChange={(allowReverse) => onChange({ allowReverse })}
              />
            </>
          )}
        </div>
        <Field label={t.gridSize}>
          <select
            value={spec.gridSize ?? ""}
            onChange={(event) => onGridSize(Number(event.currentTarget.value) || undefined)}
          >
            <option value="">{t.automatic}</option>
            {SIZES.map((size) => (
              <option key={size} value={size}>
                {size} × {size}
              </option>
            ))}
          </select>
        </Field>
      </div>
    </section>
  );
}
