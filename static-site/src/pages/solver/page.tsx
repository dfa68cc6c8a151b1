import type { Page } from "../../app/page";
import { messages } from "../../i18n";
import { Tiles } from "../../ui/Tiles";

const t = messages(
  {
    title: "Wordle Solver",
    blurb: "Type your guesses and get the best next word, with proof.",
    art: ["SLATE", "CRONY", "?????"],
    tones: ["--y--", "-g-y-", "xxxxx"],
  },
  {
    title: "Вордли-помощник",
    blurb: "Введите свои попытки и узнайте лучший следующий ход.",
    art: ["НОРКА", "СПЛИТ", "?????"],
    tones: ["-y---", "g-y--", "xxxxx"],
  },
);

const page: Page = {
  path: "/solver",
  title: t.title,
  order: 70,
  link: "header",
  load: () => import("./SolverPage"),
  card: { section: "tools", blurb: t.blurb, hue: "lime", Art: () => <Tiles letters={t.art} tones={t.tones} /> },
};

export default page;
