import { t } from "#text/pages/hangman";
import { t as pictureText } from "#text/picture";
import type { Schemas } from "../../api";
import { withOtherTermNamed } from "../../game/otherTerm";
import { BLANK, type Round } from "./kind";
import { spoken } from "./Slots";

export function clueOf({ definition, picture }: Round): string {
  return withOtherTermNamed(definition) || (picture ? "" : t.noClue);
}

/** A round as a screen reader introduces it. */
export function readable(round: Round): string {
  return `${clueOf(round).replaceAll(BLANK, t.blank) || pictureText.picture} ${spoken(round)}`;
}

export function verdict({ roundWon, roundScore = 0, term = "" }: Round): string {
  return roundWon ? t.roundWon(roundScore) : t.roundLost(term);
}

/** What a guess or a hint did. */
export function describe(turn: Schemas["HangmanTurn"], lives: number): string {
  if (turn.roundComplete) return turn.roundWon ? `${turn.term}. ${verdict(turn)}` : verdict(turn);
  const letter = turn.guessedLetters.at(-1) ?? "";
  return turn.correct ? `${t.hit(letter)} ${spoken(turn)}` : `${t.miss(letter)} ${t.lives(lives - turn.wrongGuesses)}.`;
}
