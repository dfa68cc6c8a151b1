import { t } from "#text/titles/wordsearch";
import type { Page } from "../../app/page";
import { Tiles } from "../../ui/Tiles";

const page: Page = {
  path: "/game",
  title: t.title,
  order: 10,
  game: { type: "wordsearch", playsLists: true },
  card: {
    section: "games",
    blurb: t.blurb,
    hue: "mint",
    Art: () => <Tiles letters={t.art} tones={["x---", "-x--", "--x-", "---x"]} />,
  },
};

export default page;
