import type { t as english } from "../en/crosswordKinds";

export const t: typeof english = {
  kind: "Кроссворд",
  kinds: { list: "По списку", mini: "Мини", midi: "Миди", file: "Из файла" },
  hints: {
    mini: "Сетка 5 × 5 из обычных слов, на несколько минут.",
    midi: "Сетка 9 × 9 из обычных слов, на перерыв подольше.",
  },
  file: "Файл .puz или .ipuz",
  fileHint: "Не больше 25 × 25.",
  fillGaps: "Заполнить пустоты",
  fillGapsHint: "Обычные слова соединят слова списка в одну плотную сетку.",
};
