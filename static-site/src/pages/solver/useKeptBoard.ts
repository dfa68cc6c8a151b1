import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { language } from "../../i18n";
import { recallInTab, rememberInTab } from "../../tabStorage";
import { rowsFromQuery } from "../../wordle";
import { type Board, newBoard } from "./board";

const USUAL_LENGTH = 5;
const NAME = `solver.${language}`;

interface Kept {
  /** The query that the board was typed under. A link to other rows must show those. */
  search: string;
  board: Board;
  hardMode: boolean;
  familiar?: boolean;
}

/** The board and its mode: as this tab last had them at this address, or else as the address gives them. */
export function useKeptBoard() {
  const { query } = useLocation();
  const [start] = useState((): Omit<Kept, "search"> => {
    const kept = recallInTab<Kept>(NAME);
    if (kept?.search === location.search) return kept;
    const rows = rowsFromQuery(query.rows);
    const board = newBoard(rows[0]?.guess.length ?? USUAL_LENGTH, rows);
    return { board, hardMode: query.hard === "1", familiar: query.familiar === "1" };
  });
  const [board, setBoard] = useState(start.board);
  const [hardMode, setHardMode] = useState(start.hardMode);
  const [familiar, setFamiliar] = useState(start.familiar ?? false);

  // After every render, since an Update changes the address and not the board.
  useLayoutEffect(() => rememberInTab(NAME, { search: location.search, board, hardMode, familiar } satisfies Kept));

  return { board, setBoard, mode: { hardMode, familiar }, setHardMode, setFamiliar };
}
