import "./lives.css";
import { t } from "#text/pages/hangman";

const THICKNESS = 19;
const SHELF_Y = 120;

/** From the bottom up. */
const BOOKS = [
  { hue: "coral", x: 12, width: 108 },
  { hue: "sky", x: 21, width: 94 },
  { hue: "amber", x: 13, width: 92 },
  { hue: "mint", x: 27, width: 86 },
  { hue: "lilac", x: 21, width: 78 },
  { hue: "rose", x: 34, width: 70 },
];

/** The lives that are left, as a pile of books. Each wrong letter knocks off the top one. */
export function Lives({ books, standing }: { books: number; standing: number }) {
  return (
    <svg class="hangman-tower" viewBox="0 0 132 126" role="img" aria-label={t.lives(standing)}>
      {BOOKS.slice(0, books).map(({ hue, x, width }, level) => {
        const y = SHELF_Y - (level + 1) * THICKNESS;
        const cover = { x, y, width, height: THICKNESS - 1, rx: 4 };
        return (
          <g key={hue} class={`hue-${hue}`}>
            <rect class="gap" {...cover} />
            <g class={level < standing ? "book" : "book fallen"}>
              <rect {...cover} />
              <rect class="label" x={x + width / 2 - 15} y={y + 5} width="30" height="8" rx="2" />
              <path d={`M${x + 8} ${y}v18m5 0v-18M${x + width - 8} ${y}v18m-5 0v-18`} />
            </g>
          </g>
        );
      })}
      <path class="shelf" d={`M3 ${SHELF_Y + 2}h126`} />
    </svg>
  );
}
