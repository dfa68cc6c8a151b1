import type { t as english } from "../../en/titles/join";

export const t: typeof english = {
  title: "Entrar en una clase",
  blurb: "Escribe el código de tu tarjeta o de la pizarra.",
};
