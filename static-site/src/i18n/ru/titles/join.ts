import type { t as english } from "../../en/titles/join";

export const t: typeof english = {
  title: "Войти в класс",
  blurb: "Введите код с карточки или с доски.",
};
