import type { t as english } from "../../en/titles/classes";

export const t: typeof english = {
  title: "Классы",
  blurb: "Задавайте классу задания и смотрите оценки.",
};
