import type { t as english } from "../../en/titles/challenges";

export const t: typeof english = {
  title: "Состязания",
  blurb: "Одна ссылка для класса или друзей, с таблицей лидеров и результатами.",
};
