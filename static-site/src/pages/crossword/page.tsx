import type { Page } from "../../app/page";
import { messages } from "../../i18n";
import { Tiles } from "../../ui/Tiles";

const t = messages(
  { title: "Crossword", blurb: "Solve the clues and fill a fresh grid.", art: [" P  ", "CLUE", " A  ", " YES"] },
  { title: "Кроссворд", blurb: "Отгадайте слова и заполните новую сетку.", art: [" И  ", "УГОЛ", " Р  ", " АУЛ"] },
);

const page: Page = {
  path: "/crossword",
  title: t.title,
  order: 20,
  load: () => import("./CrosswordPage"),
  card: {
    section: "games",
    blurb: t.blurb,
    hue: "lilac",
    Art: () => <Tiles letters={t.art} tones={["-o--", "yyyy", "-o--", "-ooo"]} />,
  },
};

export default page;
