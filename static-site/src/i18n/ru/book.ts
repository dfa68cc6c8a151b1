import type { t as english } from "../en/book";

export const t: typeof english = {
  lead: "До 100 разных головоломок в одном PDF: с титульным листом, номерами страниц, полем для переплёта и ответами в конце.",
  untitled: "Сборник головоломок",
  lists: "Ваши списки",
  noLists: "Сохраните список, и он появится здесь.",
  categories: "Темы",
  chooseSource: "Отметьте хотя бы один список или тему.",
  kind: "Вид головоломок",
  wordSearches: "Поиск слов",
  crosswords: "Кроссворды",
  both: "Оба вида",
  count: "Число головоломок",
  wordsEach: "Слов в каждой",
  inches: (size) => `${size} дюйм.`,
  alike: (count) => `Некоторые головоломки совпадают. Разных сеток: ${count}.`,
};
