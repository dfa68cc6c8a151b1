import type { t as english } from "../../en/titles/challenges";

export const t: typeof english = {
  title: "Retos",
  blurb: "Un enlace para tu clase o tus amigos, con clasificación y resultados.",
};
