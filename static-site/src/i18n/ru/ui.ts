import type { t as english } from "../en/ui";

export const t: typeof english = { close: "Закрыть", cancel: "Отмена", loading: "Загрузка…", retry: "Повторить" };
