import type { t as english } from "../en/uploader";

export const t: typeof english = {
  dropFile: "Перетащите сюда главу или выберите файл",
  fileKinds: "PDF, Word, HTML, Markdown или текст, до 4 МБ",
  uploading: (name: string) => `Отправляем «${name}»`,
  reading: (name: string) => `Читаем «${name}»`,
  pasteInstead: "Или вставьте текст",
  text: "Текст",
  addText: "Добавить текст",
  course: "Курс для новых документов (необязательно)",
};
