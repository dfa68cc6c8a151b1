import type { t as english } from "../../en/titles/wrdler";

export const t: typeof english = {
  title: "Wrdler",
  blurb: "Под волнами скрыты шесть слов. Угадайте их, пока они не всплыли.",
  art: [" МОРЕ ", "  М  К", "В Л А ", "  И Ф "],
};
