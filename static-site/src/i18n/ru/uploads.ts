import type { t as english } from "../en/uploads";

export const t: typeof english = {
  dropFile: "Перетащите сюда главу или выберите файл",
  fileKinds: "PDF, Word, HTML, Markdown или текст, до 4 МБ",
  uploading: (name: string) => `Отправляем «${name}»`,
  reading: (name: string) => `Читаем «${name}»`,
  added: (name: string) => `Документ «${name}» добавлен и выбран.`,
  pasteInstead: "Или вставьте текст",
  text: "Текст",
  pastedName: (moment: string) => `Заметки, ${moment}`,
  addText: "Добавить текст",
  course: "Курс для новых документов (необязательно)",
};
