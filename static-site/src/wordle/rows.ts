import { t } from "#text/wordle";
import type { Schemas } from "../api";
import type { KeyState } from "../keyboard";

export type Row = Schemas["WordleRow"];

/** Green, yellow or gray, as the API writes them. */
export type Colour = "g" | "y" | "x";

export const MAX_ROWS = 6;

export const STATES: Record<Colour, KeyState> = { g: "correct", y: "present", x: "absent" };

export function coloursOf(row: Row): Colour[] {
  return [...row.result] as Colour[];
}

/** The best that is known of each guessed letter, for the keyboard. */
export function keyStates(rows: Row[]): Record<string, KeyState> {
  const states: Record<string, KeyState> = {};
  for (const colour of ["x", "y", "g"] as const) {
    for (const { guess, result } of rows) {
      for (const [place, letter] of [...guess.toUpperCase()].entries()) {
        if (result[place] === colour) states[letter] = STATES[colour];
      }
    }
  }
  return states;
}

/** A row in words, for a screen reader: "C gray, R yellow, …". */
export function describeRow(row: Row): string {
  return coloursOf(row)
    .map((colour, place) => `${row.guess.charAt(place).toUpperCase()} ${t.colours[colour]}`)
    .join(", ");
}
