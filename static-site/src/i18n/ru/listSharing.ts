import type { t as english } from "../en/listSharing";

export const t: typeof english = {
  share: "Поделиться списком",
  duplicate: "Дублировать",
  download: "Скачать CSV",
  copyOf: (name) => `Копия: ${name}`,
  duplicated: "Теперь это копия. Сохраните её, чтобы не потерять.",
  help: "По ссылке список можно сыграть, напечатать и скопировать, но не изменить.",
  link: "Ссылка на список",
  getLink: "Получить ссылку",
  withdraw: "Отозвать ссылку",
  terms: "Термин",
  clues: "Определение",
  separator: ";",
};
