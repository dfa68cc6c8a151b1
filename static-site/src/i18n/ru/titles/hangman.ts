import type { t as english } from "../../en/titles/hangman";

export const t: typeof english = {
  title: "Виселица",
  blurb: "Вспомните по определениям главные термины из своих конспектов.",
  art: ["АТОМ  ", "ОР И А", " Е  Л "],
};
