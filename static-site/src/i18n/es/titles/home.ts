import type { t as english } from "../../en/titles/home";

export const t: typeof english = {
  title: "Juegos de palabras",
};
