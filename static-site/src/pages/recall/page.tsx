import { t } from "#text/titles/recall";
import type { Page } from "../../app/page";
import { Tiles } from "../../ui/Tiles";

const page: Page = {
  path: "/recall",
  title: t.title,
  order: 45,
  game: { type: "recall", playsLists: true },
  card: {
    section: "games",
    blurb: t.blurb,
    hue: "rose",
    Art: () => <Tiles letters={t.art} tones={["xxxx", "ooo-"]} />,
  },
};

export default page;
