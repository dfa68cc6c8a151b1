import type { t as english } from "../en/keyboard";

export const t: typeof english = {
  keyboard: "Клавиатура",
  enter: "Ввод",
  backspace: "Стереть",
  left: "Влево",
  right: "Вправо",
  waitingForServer: "Ждём ответа сервера…",
  states: { correct: "верно", present: "в другом месте", absent: "нет в слове", waiting: "ждём ответа" },
};
