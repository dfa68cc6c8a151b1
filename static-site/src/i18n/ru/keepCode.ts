import type { t as english } from "../en/keepCode";

export const t: typeof english = {
  heading: "Сохраните свой код.",
  why: "Только этот браузер знает, что всё это ваше, и за неделю без посещений может забыть. Код всё вернёт.",
  download: "Скачать код",
  print: "Напечатать код",
  sheetHeading: "Ваш код Wordyard",
  howToUse: (address) => `Введите его на странице ${address} или откройте ссылку:`,
  secret: "Любой, у кого есть этот код, может увидеть и удалить все ваши данные.",
};
