import type { t as english } from "../../en/titles/teach";

export const t: typeof english = {
  title: "Enseñar",
};
