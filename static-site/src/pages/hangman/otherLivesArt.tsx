import { type ArtProps, GROUND } from "./livesArt";

const eachLife = (all: number) => Array.from({ length: all }, (_, life) => life);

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
