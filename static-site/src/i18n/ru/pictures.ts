import type { t as english } from "../en/pictures";

export const t: typeof english = {
  title: "Картинки",
  help: (language) => `Язык поиска: ${language}. Нажмите на слово, чтобы сменить картинку.`,
  accept: "Взять эти картинки",
  credit: "Картинки библиотеки: OpenMoji, лицензия CC BY-SA 4.0.",
  pictureFor: (word) => `Картинка для слова «${word}»`,
  searchFor: "Поиск в библиотеке",
  search: "Найти",
  noneFound: "Ничего не нашлось. Попробуйте другое слово или добавьте свою.",
  found: (number) => `Картинка ${number}`,
  own: (number) => `Ваша картинка ${number}`,
  addOwn: "Добавить свою картинку",
  addOwnHint: "Она уменьшится до 320 точек; хранить можно 300. Её увидят все, кто играет в этот список.",
  none: "Без картинки",
  delete: "Удалить",
  deleteTitle: "Удалить эту картинку?",
  deleteHelp: "Она исчезнет из всех списков и игр.",
  notAPicture: "Этот файл не картинка или он повреждён.",
};
