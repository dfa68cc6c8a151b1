/** Each picture has a part for every life, and stands on the line y = 120 of a box 132 wide. */
export interface ArtProps {
  all: number;
  left: number;
}

const GROUND = 120;

const eachLife = (all: number) => Array.from({ length: all }, (_, life) => life);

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

const WAX = 14;

export function Candle({ all, left }: ArtProps) {
  const top = GROUND - left * WAX;
  return (
    <>
      {eachLife(all).map((life) => (
        <rect
          key={life}
          class={life < left ? "part hue-rose" : "gap"}
          x="48"
          y={GROUND - (life + 1) * WAX}
          width="36"
          height={WAX}
          rx="3"
        />
      ))}
      <path class="shelf" d={`M66 ${top}v-6`} />
      {left > 0 && <path class="part hue-amber" d={`M66 ${top - 34}q20 26 0 29q-20-3 0-29`} />}
    </>
  );
}

export function Plant({ all, left }: ArtProps) {
  return (
    <>
      <path class="shelf" d={left > 0 ? "M66 96V26" : "M66 96V60q0-30 26-8"} />
      {eachLife(all).map((life) => (
        <g key={life} transform={`translate(66 ${86 - life * 12}) scale(${life % 2 ? 1 : -1} 1)`}>
          <path class={life < left ? "part hue-lime" : "gap"} d="M0 0q8-26 42-22Q34 4 0 0" />
        </g>
      ))}
      <path class="part hue-coral" d="M44 94h44l-7 26H51z" />
    </>
  );
}

export function Lightbulb({ all, left }: ArtProps) {
  const glass = "M54 96c0-14-15-18-15-38a27 27 0 0 1 54 0c0 20-15 24-15 38z";
  return (
    <>
      {eachLife(all).map((life) => (
        <rect
          key={life}
          class={life < left ? "part hue-amber" : "gap"}
          x="62"
          y="3"
          width="8"
          height="20"
          rx="4"
          transform={`rotate(${(life / (all - 1) - 0.5) * 200} 66 58)`}
        />
      ))}
      <path class="gap" d={glass} />
      <path class="part hue-amber" d={glass} opacity={left / all} />
      <rect class="part hue-sky" x="54" y="98" width="24" height="22" rx="5" />
    </>
  );
}
