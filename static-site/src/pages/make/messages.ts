import { messages, translateErrors } from "../../i18n";
import { english } from "./messages.en";
import { russian } from "./messages.ru";

export const t = messages(english, russian);

translateErrors({
  file_too_large: { en: "The file is larger than 4 MB.", ru: "Файл больше 4 МБ." },
  file_unreadable: { en: "The browser could not open that file.", ru: "Браузер не смог открыть этот файл." },
  archive_too_large: { ru: "После распаковки файл слишком велик. Загрузите его часть." },
  text_too_long: { ru: "Текст слишком длинный. Загрузите его часть." },
  too_many_entries: { ru: "В списке может быть не больше 500 слов. Разделите его на несколько." },
  unsupported_file: { ru: "Такой файл не прочитать. Сохраните его как .txt, .csv, .docx, .xlsx или .pdf." },
  damaged_file: { ru: "Файл повреждён или загружен не полностью. Сохраните его заново." },
  encrypted_file: { ru: "Файл защищён паролем или от копирования. Сохраните копию без защиты." },
  scanned_file: { ru: "В файле только изображения, без текста. Сначала распознайте текст." },
  no_text: { ru: "Здесь нет текста." },
  no_entries: { ru: "Слов не найдено: список пуст или содержит только заголовки." },
  too_few_terms: { ru: "В этом тексте не нашлось терминов с определениями." },
  too_many_lists: { ru: "Можно хранить не больше 500 списков. Сначала удалите один из них." },
  too_many_documents: { ru: "Можно хранить не больше 100 документов. Сначала удалите один из них." },
  no_usable_words: { ru: "Нужно хотя бы одно слово из двух или более букв." },
  no_word_fits: { ru: "Ни одно слово не помещается в эту сетку." },
  unprintable_letter: { ru: "В списке есть буквы, которых нет в шрифте для печати." },
  too_many_letters_for_puz: { ru: "Формат .puz не вмещает столько разных букв. Выберите .ipuz." },
  list_not_found: { ru: "Такого списка нет. Возможно, он удалён." },
});
