import { useState } from "preact/hooks";
import { guess, type Session } from "../../game";
import { announce, toast } from "../../ui";
import { describeRow, MAX_ROWS } from "../../wordle";
import type { Game } from "./Board";
import { t } from "./messages";

/** The words that the server has not coloured yet: those on their way to it, and the one being typed. */
export function useDraft(game: Game, session: Session<Game>, onRefused: () => void) {
  const [sent, setSent] = useState<string[]>([]);
  const [draft, setDraft] = useState("");
  const hasRoom = game.rows.length + sent.length < MAX_ROWS;

  async function submit() {
    if (!hasRoom) return;
    if (draft.length < game.word_length) {
      toast(t.tooShort);
      return onRefused();
    }
    // The player can type on while the word is judged.
    setSent((words) => [...words, draft]);
    setDraft("");
    const reply = await session.move<Game>(guess({ word: draft }));
    setSent((words) => words.slice(1));
    const row = reply?.rows.at(-1);
    if (row) return announce(describeRow(row));
    setDraft(draft);
    onRefused();
  }

  return {
    /** One word for each row after the coloured ones. The last is being typed. */
    words: [...sent, draft],
    type: (letter: string) => hasRoom && setDraft((word) => (word + letter).slice(0, game.word_length)),
    erase: () => setDraft((word) => word.slice(0, -1)),
    submit,
  };
}
