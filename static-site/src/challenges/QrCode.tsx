import { useLoad } from "../api";

/** The encoder is fetched on first use, so that no game's first load carries it. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const modules = useLoad(async () => (await import("uqr")).encode(text, { ecc: "M", border: 3 }).data, [text]).value;
  const squares = modules?.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const side = modules?.length ?? 1;
  return (
    <svg class="challenge-qr" role="img" aria-label={label} viewBox={`0 0 ${side} ${side}`}>
      <path d={squares?.join("")} />
    </svg>
  );
}
