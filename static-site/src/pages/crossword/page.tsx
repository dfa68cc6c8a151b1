import { t } from "#text/titles/crossword";
import type { Page } from "../../app/page";
import { Tiles } from "../../ui/Tiles";

const page: Page = {
  path: "/crossword",
  title: t.title,
  order: 20,
  game: { type: "crossword", playsLists: true },
  card: {
    section: "games",
    blurb: t.blurb,
    hue: "lilac",
    Art: () => <Tiles letters={t.art} tones={["-o--", "yyyy", "-o--", "-ooo"]} />,
  },
};

export default page;
