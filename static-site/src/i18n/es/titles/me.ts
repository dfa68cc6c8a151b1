import type { t as english } from "../../en/titles/me";

export const t: typeof english = {
  title: "Mis partidas",
};
