import type { t as english } from "../../en/titles/classes";

export const t: typeof english = {
  title: "Clases",
  blurb: "Pon tareas a una clase y consulta las notas de todos.",
};
