import type { t as english } from "../../en/titles/recall";

export const t: typeof english = {
  title: "Вспомни",
  blurb: "Прочитайте подсказку и напишите термин по памяти.",
  art: ["CAT ", "КОТ "],
};
