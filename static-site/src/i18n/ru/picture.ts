import type { t as english } from "../en/picture";

export const t: typeof english = {
  picture: "Картинка-подсказка",
  missing: "(Нет картинки)",
  add: "Добавить картинки",
  change: "Изменить картинки",
};
