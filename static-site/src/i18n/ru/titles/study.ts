import type { t as english } from "../../en/titles/study";

export const t: typeof english = {
  title: "Учёба",
  blurb: "Выучите главу или список: тренировки помнят ваши ошибки.",
};
