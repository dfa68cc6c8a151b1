import { t } from "#text/pages/wordle";
import type { Row } from "../../wordle";

/** Names the letter that a guess lacks, in the page's language. The server judges the guess, and explains in English. */
export function hardModeDemand(rows: Row[], word: string): string | undefined {
  const marked = rows.map(({ guess, result }) =>
    [...guess.toUpperCase()].map((letter, place) => ({ letter, place, colour: result[place] })),
  );
  const moved = marked.flat().find(({ letter, place, colour }) => colour === "g" && word[place] !== letter);
  if (moved) return t.mustStay(moved.place + 1, moved.letter);

  for (const tiles of marked) {
    const revealed = tiles.filter(({ colour }) => colour !== "x").map(({ letter }) => letter);
    const missing = revealed.find((letter) => copies(letter, revealed) > copies(letter, [...word]));
    if (missing) return t.mustContain(missing, copies(missing, revealed));
  }
  return undefined;
}

const copies = (letter: string, letters: string[]) => letters.filter((each) => each === letter).length;
