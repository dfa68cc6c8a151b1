import type { t as english } from "../../en/titles/recall";

export const t: typeof english = {
  title: "Recuerda",
  blurb: "Lee la pista y escribe el término de memoria.",
  art: ["SUN ", "SOL "],
};
