import type { t as english } from "../../en/titles/study";

export const t: typeof english = {
  title: "Estudiar",
  blurb: "Aprende un capítulo o una lista, con repasos que recuerdan lo que sabes.",
};
