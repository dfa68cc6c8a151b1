import { messages, translateErrors } from "../../i18n";
import { english } from "./messages.en";
import { russian } from "./messages.ru";

export const t = messages(english, russian);

translateErrors({
  too_many_entries: { ru: "В списке может быть не больше 500 слов. Разделите его на несколько." },
  no_entries: { ru: "Слов не найдено: список пуст или содержит только заголовки." },
  too_many_lists: { ru: "Можно хранить не больше 500 списков. Сначала удалите один из них." },
  no_usable_words: { ru: "Нужно хотя бы одно слово из двух или более букв." },
  unprintable_letter: { ru: "В списке есть буквы, которых нет в шрифте для печати." },
  too_many_letters_for_puz: { ru: "Формат .puz не вмещает столько разных букв. Выберите .ipuz." },
});
