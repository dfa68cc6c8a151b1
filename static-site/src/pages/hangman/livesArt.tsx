/** Each picture has a part for every life, and stands on the line y = 120 of a box 132 wide. */
export interface ArtProps {
  all: number;
  left: number;
}

export const GROUND = 120;

const BOOK = 19;
/** From the bottom up. */
const BOOKS = [
  { hue: "coral", x: 12, width: 108 },
  { hue: "sky", x: 21, width: 94 },
  { hue: "amber", x: 13, width: 92 },
  { hue: "mint", x: 27, width: 86 },
  { hue: "lilac", x: 21, width: 78 },
  { hue: "rose", x: 34, width: 70 },
];

export function Books({ all, left }: ArtProps) {
  return BOOKS.slice(0, all).map(({ hue, x, width }, level) => {
    const y = GROUND - (level + 1) * BOOK;
    const cover = { x, y, width, height: BOOK - 1, rx: 4 };
    return (
      <g key={hue} class={`hue-${hue}`}>
        <rect class="gap" {...cover} />
        <g class={level < left ? "book" : "book fallen"}>
          <rect {...cover} />
          <rect class="label" x={x + width / 2 - 15} y={y + 5} width="30" height="8" rx="2" />
          <path d={`M${x + 8} ${y}v18m5 0v-18M${x + width - 8} ${y}v18m-5 0v-18`} />
        </g>
      </g>
    );
  });
}
