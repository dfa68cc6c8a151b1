import type { t as english } from "../en/uploads";

export const t: typeof english = {
  added: (name: string) => `Документ «${name}» добавлен и выбран.`,
  pastedName: (moment: string) => `Заметки, ${moment}`,
};
