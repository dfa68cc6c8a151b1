import { useState } from "preact/hooks";
import { t } from "#text/pages/wordle";
import { ApiError } from "../../api";
import { guess, type Session } from "../../game";
import { announce, toast } from "../../ui";
import { describeRow, MAX_ROWS, type Row } from "../../wordle";
import type { Game } from "./Board";
import { hardModeDemand } from "./hardMode";

/** Long enough for the longest row to turn over, and be seen. */
const LAST_ROW_MS = 1400;

/** The words that the server has not coloured yet: those on their way to it, and the one being typed. */
export function useDraft(game: Game, session: Session<Game>, onRefused: () => void) {
  const [sent, setSent] = useState<string[]>([]);
  const [draft, setDraft] = useState("");
  const [finalRows, setFinalRows] = useState<Row[]>();
  const hasRoom = !finalRows && game.rows.length + sent.length < MAX_ROWS;

  /** The end of the game waits for its last row to turn over, or the banner would give the colours away. */
  async function send(latest: Game): Promise<Game> {
    const next = await guess({ word: draft })(latest).catch((error: unknown) => {
      const demand = error instanceof ApiError && error.code === "hard_mode" && hardModeDemand(latest.rows, draft);
      throw demand ? new ApiError(error.status, error.code, demand) : error;
    });
    if (next.status === "completed" && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      setFinalRows(next.rows);
      await new Promise((resume) => setTimeout(resume, LAST_ROW_MS));
    }
    return next;
  }

  async function submit() {
    if (!hasRoom) return;
    if (draft.length < game.word_length) {
      toast(t.tooShort);
      return onRefused();
    }
    // The player can type on while the word is judged.
    setSent((words) => [...words, draft]);
    setDraft("");
    const reply = await session.move(send);
    setSent((words) => words.slice(1));
    const row = reply?.rows.at(-1);
    if (row) return announce(describeRow(row));
    setDraft(draft);
    onRefused();
  }

  return {
    /** The coloured rows. */
    rows: finalRows ?? game.rows,
    /** One word for each row after those. The last is being typed. */
    words: finalRows || game.status === "completed" ? [] : [...sent, draft],
    type: (letter: string) => hasRoom && setDraft((word) => (word + letter).slice(0, game.word_length)),
    erase: () => setDraft((word) => word.slice(0, -1)),
    submit,
  };
}
