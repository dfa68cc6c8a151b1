import { ApiError } from "../api/ApiError";
import { language, messages } from "./language";

/** Without `en`, English readers get the server's own sentence, which names the cause. */
type Translations = Record<string, { en?: string; ru: string }>;

const byCode: Translations = {
  offline: { en: "You are offline. This needs the network.", ru: "Нет подключения. Для этого нужен интернет." },
  unreachable: { en: "The server did not answer.", ru: "Сервер не отвечает." },
  game_not_found: { ru: "Такой игры нет. Возможно, ссылка устарела." },
  other_game: { ru: "Эта ссылка ведёт к игре другого вида." },
  list_not_found: { ru: "Такого списка нет. Возможно, он удалён." },
  category_not_found: { ru: "Такой темы нет." },
  no_word_fits: { ru: "Ни одно слово из этого списка не помещается на таком поле." },
  no_hints: { ru: "В этой игре нет подсказок." },
  game_over: { ru: "Эта игра уже окончена." },
  cell_off_grid: { ru: "Такой клетки на поле нет." },
};

const russianByStatus: Record<number, string> = {
  400: "Запрос не принят. Проверьте введённые данные.",
  401: "Не удалось распознать игрока.",
  403: "Это принадлежит другому игроку.",
  404: "Ничего не найдено. Возможно, ссылка устарела.",
  413: "Слишком большой объём данных.",
  422: "В этих данных нет ничего подходящего.",
  429: "Слишком много запросов. Немного подождите.",
  503: "Сервис временно недоступен.",
};

const t = messages({ unknown: "Something went wrong." }, { unknown: "Что-то пошло не так." });

/** Adds the error codes of a page's routes. Call it beside the page's messages. */
export function translateErrors(translations: Translations): void {
  Object.assign(byCode, translations);
}

/** A sentence for the player about anything that was thrown. */
export function errorText(error: unknown): string {
  if (!(error instanceof ApiError)) return t.unknown;
  const fallback = language === "en" ? error.message : russianByStatus[error.status];
  return byCode[error.code]?.[language] ?? (fallback || t.unknown);
}
