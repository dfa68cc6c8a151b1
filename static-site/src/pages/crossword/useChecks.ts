import { useEffect, useState } from "preact/hooks";
import { t } from "#text/pages/crossword";
import { guess, type Session } from "../../game";
import { forget, recall, remember } from "../../storage";
import { announce, toast } from "../../ui";
import { type Clue, cellsOf, type Game, isSettled, nameOf, placeIn } from "./clues";
import { noteSaved, saveLetters, shownLetter, unsavedLetters } from "./unsavedLetters";
import type { TypedLetters } from "./useTypedLetters";

/** Asks the server to check words. The browser keeps the wrong ones, to mark them and so that none costs a point twice. */
export function useChecks(game: Game, session: Session<Game>, typedLetters: TypedLetters) {
  const storageName = `crossword.wrong.${game.id}`;
  const wrongAttempts = () => recall<string[]>(storageName) ?? [];
  const [waiting] = useState(() => new Set<string>());
  const [, setVerdicts] = useState(0);
  useEffect(() => (game.status === "completed" ? forget(storageName) : undefined), [game.status]);

  const wordOf = (clue: Clue) => cellsOf(clue).map(typedLetters.letterAt).join("");
  const attemptAt = (clue: Clue) => `${clue.number} ${clue.direction} ${wordOf(clue)}`;
  const isFilled = (clue: Clue) => cellsOf(clue).every(typedLetters.letterAt);
  const isWrong = (clue: Clue) => !clue.solved && wrongAttempts().includes(attemptAt(clue));

  /** Resolves to whether the word is right. */
  async function check(clue: Clue): Promise<boolean> {
    const attempt = attemptAt(clue);
    if (!isFilled(clue)) toast(t.incomplete);
    if (isWrong(clue)) toast(t.notRight(nameOf(clue)));
    if (clue.solved || !isFilled(clue) || isWrong(clue) || waiting.has(attempt)) return clue.solved;

    waiting.add(attempt);
    // The check itself writes the letters of its word.
    if (unsavedLetters(game).some((mark) => placeIn(clue, mark) < 0)) session.move(saveLetters);
    const reply = await session.move(checking(clue, cellsOf(clue).map(typedLetters.letterAt)));
    waiting.delete(attempt);
    if (reply?.correct) announce(t.right(nameOf(clue), reply.clues.filter((each) => !each.solved).length));
    if (reply?.correct === false) {
      remember(storageName, [...wrongAttempts(), attempt]);
      setVerdicts((count) => count + 1);
      toast((reply.check_accent ? t.checkAccent : t.notRight)(nameOf(clue)));
    }
    return reply?.correct === true;
  }

  function checkAll() {
    for (const clue of game.clues) {
      if (!isWrong(clue)) check(clue);
    }
  }

  return { check, checkAll, isWrong, isFull: () => game.clues.every(isFilled) };
}

/** The move that checks a word. It gives no verdict if the word was solved or retyped while it waited its turn. */
function checking(clue: Clue, letters: string[]) {
  return async (latest: Game): Promise<Game> => {
    const marks = cellsOf(clue).map((cell, place) => ({ ...cell, letter: letters[place] ?? "" }));
    const open = marks.filter((mark) => !isSettled(latest, mark));
    const unsaved = unsavedLetters(latest);
    const stands = open.length > 0 && open.every((mark) => shownLetter(latest, unsaved, mark) === mark.letter);
    if (!stands || latest.status === "completed") return { ...latest, correct: undefined };
    const judged = await guess({ number: clue.number, direction: clue.direction, word: letters.join("") })(latest);
    noteSaved(latest, marks);
    return judged;
  };
}
