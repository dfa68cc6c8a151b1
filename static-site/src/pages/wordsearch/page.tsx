import type { Page } from "../../app/page";
import { messages } from "../../i18n";
import { Tiles } from "../../ui/Tiles";

const t = messages(
  {
    title: "Word Search",
    blurb: "Spot the words hidden across, down and diagonally.",
    art: ["FOXM", "RIAT", "EKNU", "SLOD"],
  },
  {
    title: "Поиск слов",
    blurb: "Найдите слова, спрятанные вдоль, поперёк и наискось.",
    art: ["ИКОТ", "ЛГЕН", "ЕМРЫ", "СОВА"],
  },
);

const page: Page = {
  path: "/game",
  title: t.title,
  order: 10,
  load: () => import("./WordSearchPage"),
  card: {
    section: "games",
    blurb: t.blurb,
    hue: "mint",
    Art: () => <Tiles letters={t.art} tones={["x---", "-x--", "--x-", "---x"]} />,
  },
};

export default page;
