import type { t as english } from "../../en/titles/wrdler";

export const t: typeof english = {
  title: "Wrdler",
  blurb: "Hay seis palabras bajo las olas. Adivínalas antes de que salgan a flote.",
  art: [" OLAS ", "  E  F", "C R L ", "  I E "],
};
