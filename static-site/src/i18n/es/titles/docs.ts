import type { t as english } from "../../en/titles/docs";

export const t: typeof english = {
  title: "Referencia de la API",
};
