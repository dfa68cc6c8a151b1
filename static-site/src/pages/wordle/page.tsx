import type { Page } from "../../app/page";
import { messages } from "../../i18n";
import { Tiles } from "../../ui/Tiles";

const t = messages(
  {
    title: "Wordle",
    blurb: "Find the word in six guesses, then see how well you played.",
    art: ["STORE", "CROWN", "WORLD"],
    tones: ["--yy-", "-yyy-", "ggggg"],
  },
  {
    title: "Вордли",
    blurb: "Отгадайте слово за шесть попыток и посмотрите разбор игры.",
    art: ["ВЕТКА", "СОКОЛ", "СЛОВО"],
    tones: ["y----", "gy-yy", "ggggg"],
  },
);

const page: Page = {
  path: "/wordle",
  title: t.title,
  order: 30,
  load: () => import("./WordlePage"),
  card: { section: "games", blurb: t.blurb, hue: "lime", Art: () => <Tiles letters={t.art} tones={t.tones} /> },
};

export default page;
