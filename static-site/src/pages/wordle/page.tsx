import { t } from "#text/titles/wordle";
import type { Page } from "../../app/page";
import { Tiles } from "../../ui/Tiles";

const page: Page = {
  path: "/wordle",
  title: t.title,
  order: 30,
  game: { type: "wordle", playsLists: true, oneWord: true },
  card: { section: "games", blurb: t.blurb, hue: "lime", Art: () => <Tiles letters={t.art} tones={t.tones} /> },
};

export default page;
