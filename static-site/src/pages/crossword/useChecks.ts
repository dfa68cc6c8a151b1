import { useState } from "preact/hooks";
import { t } from "#text/pages/crossword";
import { guess, type Session } from "../../game";
import { announce, toast } from "../../ui";
import { type Clue, cellsOf, type Game, isSettled, nameOf } from "./clues";
import type { TypedLetters } from "./useTypedLetters";

/** Asks the server to check words. It remembers the wrong ones, to mark them and so that none costs a point twice. */
export function useChecks(game: Game, session: Session<Game>, typedLetters: TypedLetters) {
  const [tried] = useState(() => new Map<string, "waiting" | "wrong">());
  const [, setVerdicts] = useState(0);
  const wordOf = (clue: Clue) => cellsOf(clue).map(typedLetters.letterAt).join("");
  const attemptAt = (clue: Clue) => `${nameOf(clue)} ${wordOf(clue)}`;
  const isFilled = (clue: Clue) => cellsOf(clue).every(typedLetters.letterAt);
  const isWrong = (clue: Clue) => !clue.solved && tried.get(attemptAt(clue)) === "wrong";

  /** Resolves to whether the word is right. */
  async function check(clue: Clue): Promise<boolean> {
    const attempt = attemptAt(clue);
    if (!isFilled(clue)) toast(t.incomplete);
    if (isWrong(clue)) toast(t.notRight(nameOf(clue)));
    if (clue.solved || !isFilled(clue) || tried.has(attempt)) return clue.solved;

    tried.set(attempt, "waiting");
    const reply = await session.move(checking(clue, cellsOf(clue).map(typedLetters.letterAt)));
    if (reply?.correct === undefined) tried.delete(attempt);
    else if (reply.correct) announce(t.right(nameOf(clue), reply.clues.filter((each) => !each.solved).length));
    else {
      tried.set(attempt, "wrong");
      setVerdicts((count) => count + 1);
      toast(t.notRight(nameOf(clue)));
    }
    return reply?.correct === true;
  }

  function checkAll() {
    for (const clue of game.clues) {
      if (!tried.has(attemptAt(clue))) check(clue);
    }
  }

  return { check, checkAll, isWrong, isFull: () => game.clues.every(isFilled) };
}

/** The move that checks a word. It gives no verdict if the word was solved or retyped while it waited its turn. */
function checking(clue: Clue, letters: string[]) {
  return async (latest: Game): Promise<Game> => {
    const open = cellsOf(clue)
      .map((cell, place) => ({ ...cell, letter: letters[place] }))
      .filter((cell) => !isSettled(latest, cell));
    const stands = open.length > 0 && open.every(({ row, col, letter }) => latest.grid[row]?.[col] === letter);
    if (!stands || latest.status === "completed") return { ...latest, correct: undefined };
    return guess({ number: clue.number, direction: clue.direction, word: letters.join("") })(latest);
  };
}
