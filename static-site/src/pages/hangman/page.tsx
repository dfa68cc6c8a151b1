import type { Page } from "../../app/page";
import { messages } from "../../i18n";
import { Tiles } from "../../ui/Tiles";

const t = messages(
  {
    title: "Vocab Hangman",
    blurb: "Recall the key terms of your own notes from their definitions.",
    art: ["ATOM  ", "EN Y E", " R  T "],
  },
  {
    title: "Виселица",
    blurb: "Вспомните по определениям главные термины из своих конспектов.",
    art: ["АТОМ  ", "ОР И А", " Е  Л "],
  },
);

const page: Page = {
  path: "/hangman",
  title: t.title,
  order: 40,
  load: () => import("./HangmanPage"),
  card: {
    section: "games",
    blurb: t.blurb,
    hue: "coral",
    Art: () => <Tiles letters={t.art} tones={["xxxx  ", "oo-o-o", "-o--o "]} />,
  },
};

export default page;
