/** By error code. Without `en`, English readers get the server's own sentence, which names the cause. */
export type Translations = Record<string, { en?: string; ru: string }>;

/** The errors that more than one page can meet. */
export const sharedErrors: Translations = {
  // No reply
  offline: { en: "You are offline. This needs the network.", ru: "Нет подключения. Для этого нужен интернет." },
  unreachable: { en: "The server did not answer.", ru: "Сервер не отвечает." },

  // Any route
  invalid_json: { ru: "Сервер не смог прочитать запрос." },
  invalid_field: { ru: "Одно из значений недопустимо. Проверьте введённые данные." },
  missing_field: { ru: "Заполнены не все нужные поля." },
  body_too_large: { ru: "Слишком большой объём данных." },
  idempotency_key_reused: { ru: "Запрос не принят. Повторите его." },
  token_required: { ru: "Не удалось распознать игрока. Обновите страницу." },
  invalid_token: { ru: "Сервер не знает такого игрока." },
  not_yours: { ru: "Это принадлежит другому игроку." },
  route_not_found: { ru: "По этому адресу ничего нет." },
  method_not_allowed: { ru: "Сервер не принимает такой запрос. Обновите страницу." },
  rate_limited: { ru: "Слишком много запросов. Немного подождите." },
  internal_error: { ru: "На сервере что-то пошло не так." },

  // Games
  game_not_found: { ru: "Такой игры нет. Возможно, ссылка устарела." },
  other_game: { ru: "Эта ссылка ведёт к игре другого вида." },
  game_over: { ru: "Эта игра уже окончена." },
  no_hints: { ru: "В этой игре нет подсказок." },
  no_such_round: { ru: "Такого раунда в игре нет." },
  cell_off_grid: { ru: "Такой клетки на поле нет." },
  bad_letter: { ru: "Нужна одна буква алфавита этой игры." },
  letter_repeated: { ru: "Эта буква уже названа." },

  // Sources of words
  category_not_found: { ru: "Такой темы нет." },
  category_too_large: { ru: "Тема вместе с подсказками слишком велика." },
  list_not_found: { ru: "Такого списка нет. Возможно, он удалён." },
  document_not_found: { ru: "Такого документа нет. Возможно, он удалён." },
  course_not_found: { ru: "В этом курсе нет документов." },
  too_many_documents: { ru: "Можно хранить не больше 100 документов. Удалите ненужные." },
  no_word_fits: { ru: "Ни одно слово из списка не подходит." },
  too_few_terms: { ru: "Здесь слишком мало подходящих терминов с определениями. Для игры нужны хотя бы три." },

  // Files
  file_too_large: { en: "The file is larger than 4 MB.", ru: "Файл больше 4 МБ." },
  archive_too_large: { ru: "После распаковки файл слишком велик. Загрузите его часть." },
  text_too_long: { ru: "Текст слишком длинный. Загрузите его часть." },
  unsupported_file: { ru: "Такой файл не прочитать. Сохраните его как .txt, .docx или .pdf." },
  damaged_file: { ru: "Файл повреждён или загружен не полностью. Сохраните его заново." },
  encrypted_file: { ru: "Файл защищён паролем или от копирования. Сохраните копию без защиты." },
  scanned_file: { ru: "В файле только изображения, без текста. Сначала распознайте текст." },
  no_text: { ru: "Здесь нет текста." },
  not_a_list: { ru: "Это связный текст, а не список. Загрузите его как документ или запишите по термину в строке." },

  // The solver, and a game's review
  no_rows: { ru: "Введите хотя бы одну попытку." },
  conflicting_rows: { ru: "Таких цветов не дало бы ни одно слово." },
};
