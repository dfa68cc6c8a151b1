import { messages } from "../i18n";

export const t = messages(
  { close: "Close", cancel: "Cancel", loading: "Loading…", retry: "Retry" },
  { close: "Закрыть", cancel: "Отмена", loading: "Загрузка…", retry: "Повторить" },
);
