import type { t as english } from "../en/keyboard";

export const t: typeof english = {
  keyboard: "Клавиатура",
  enter: "Ввод",
  backspace: "Стереть",
  left: "Влево",
  right: "Вправо",
  states: { correct: "верно", present: "в другом месте", absent: "нет в слове" },
};
