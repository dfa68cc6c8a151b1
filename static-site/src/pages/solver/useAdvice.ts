import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "#text/pages/solver";
import { type Schemas, useAction } from "../../api";
import { href, language } from "../../i18n";
import { announce } from "../../ui";
import { askSolver, type Mode, type Question, solverLink } from "../../wordle";
import { type Board, finishedLines, partialLine } from "./board";
import page from "./page";

export type Advice = Schemas["SolverReply"];

/** The solver's reply to a board, and whether that board is still the one on the page. */
export function useAdvice(board: Board, mode: Mode, ruledOut: string[]) {
  const request = useAction();
  const [answered, setAnswered] = useState<{ about: string; question: Question; reply: Advice }>();
  // What comes of a request is dropped if the board was cleared after it was sent.
  const cleared = useRef(false);

  const lines = finishedLines(board);
  const position = JSON.stringify([lines, mode, ruledOut]);
  const stale = answered !== undefined && answered.about !== position;
  const partial = partialLine(board);
  const invalidReason = partial >= 0 ? t.finishRow(partial + 1) : lines.length === 0 ? t.needOneRow : undefined;
  const conflicts = lines.filter((_, sent) => !stale && answered?.reply.conflictingRows?.includes(sent));

  async function ask() {
    if (invalidReason || request.busy) return;
    cleared.current = false;
    const question = { rows: lines.map(({ row }) => row), ...mode, ruledOut };
    const reply = await request.run(() => askSolver(question));
    if (!reply || cleared.current) return;
    setAnswered({ about: position, question, reply });
    keepInAddress(solverLink(language, question));
    announce(summary(reply));
  }

  // A board that came filled in, from a link, needs no Update.
  useEffect(() => void ask(), []);

  return {
    ask,
    /** Why the board cannot be sent as it is. */
    invalidReason,
    busy: request.busy,
    error: cleared.current ? undefined : request.error,
    answered,
    stale,
    /** The board's indexes of the lines that contradict each other. */
    conflicts: conflicts.map(({ index }) => index),
    clear() {
      cleared.current = true;
      setAnswered(undefined);
      keepInAddress(href(page.path));
    },
  };
}

/** A phone may reload this tab while its player is away in their Wordle, and the board then comes from the address. */
function keepInAddress(address: string): void {
  if (location.pathname.startsWith(href(page.path))) history.replaceState(null, "", address);
}

function summary({ totalCount, bestGuess, conflictingRows }: Advice): string {
  const next = bestGuess ? `${t.bestPlay}: ${bestGuess.word}.` : t.noRowLeft;
  const found = totalCount > 0 ? `${t.resultsCount(totalCount)}. ${next}` : t.noMatches;
  return conflictingRows ? `${t.contradiction} ${found}` : found;
}
