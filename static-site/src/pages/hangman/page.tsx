import { t } from "#text/titles/hangman";
import type { Page } from "../../app/page";
import { Tiles } from "../../ui/Tiles";

const page: Page = {
  path: "/hangman",
  title: t.title,
  order: 40,
  game: { type: "hangman", playsLists: true },
  card: {
    section: "games",
    blurb: t.blurb,
    hue: "coral",
    Art: () => <Tiles letters={t.art} tones={["xxxx  ", "oo-o-o", "-o--o "]} />,
  },
};

export default page;
