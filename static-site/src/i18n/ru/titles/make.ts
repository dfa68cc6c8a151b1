import type { t as english } from "../../en/titles/make";

export const t: typeof english = {
  title: "Конструктор",
  blurb: "Головоломки из вашего списка или главы: для печати и для игры.",
  art: ["  Р ", "СВОЙ", "  Л ", "  Ь "],
};
