import type { t as english } from "../en/browserErrors";

export const t: typeof english = {
  unknown: "Что-то пошло не так.",
  byCode: {
    offline: "Нет подключения. Для этого нужен интернет.",
    unreachable: "Сервер не отвечает.",
    busy: "Сервер перегружен. Попробуйте через минуту.",
    other_game: "Эта ссылка ведёт к игре другого вида.",
    file_too_large: "Файл больше 4 МБ.",
    file_unreadable: "Браузер не смог открыть этот файл.",
  },
};
