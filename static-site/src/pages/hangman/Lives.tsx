import "./lives.css";
import { t } from "#text/pages/hangman";
import { useRemembered } from "../../ui";
import { onDemand } from "../../ui/onDemand";
import { type ArtProps, Books } from "./livesArt";

const other = (name: "Candle" | "Plant" | "Lightbulb") => onDemand(async () => (await import("./otherLivesArt"))[name]);
const ART = { books: Books, candle: other("Candle"), plant: other("Plant"), lightbulb: other("Lightbulb") };

export type LivesTheme = keyof typeof ART;
export const LIVES_THEMES = Object.keys(ART) as LivesTheme[];

export const useLivesTheme = () => useRemembered<LivesTheme>("hangman.lives", "books");

/** The lives that are left, as a picture that loses a part with each wrong letter. */
export function Lives(lives: ArtProps) {
  const [theme] = useLivesTheme();
  const Art = ART[theme];
  return (
    <svg class="hangman-tower" viewBox="0 0 132 126" role="img" aria-label={t.lives(lives.left)}>
      <Art {...lives} />
      <path class="shelf" d="M3 122h126" />
    </svg>
  );
}
