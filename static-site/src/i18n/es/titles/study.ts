import type { t as english } from "../../en/titles/study";

export const t: typeof english = {
  title: "Estudiar",
  blurb: "Aprende un tema o una lista, con repasos que recuerdan lo que sabes.",
};
