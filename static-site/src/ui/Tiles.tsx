const STEP = 44;
const SIDE = 40;
const TONES: Record<string, string> = { o: "paper", x: "ink", "-": "faint", g: "green", y: "yellow" };

interface Props {
  /** One string for each row. A space leaves its tile blank. */
  letters: string[];
  /** A sign for each tile: `o` paper, `x` ink, `-` faint, `g` green, `y` yellow, or a space for no tile. */
  tones: string[];
}

/** An illustration made of letter tiles, to stand on a page's hue. */
export function Tiles({ letters, tones }: Props) {
  const columns = Math.max(...tones.map((row) => row.length));
  return (
    <svg class="tiles" viewBox={`-2 -2 ${columns * STEP} ${tones.length * STEP}`} aria-hidden="true">
      {tones.flatMap((signs, row) =>
        [...signs].map(
          (sign, col) =>
            TONES[sign] && (
              <g key={`${row} ${col}`} class={TONES[sign]} transform={`translate(${col * STEP} ${row * STEP})`}>
                <rect width={SIDE} height={SIDE} rx="8" />
                <text x={SIDE / 2} y="28">
                  {letters[row]?.[col]}
                </text>
              </g>
            ),
        ),
      )}
    </svg>
  );
}
