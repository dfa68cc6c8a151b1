import { t } from "#text/titles/wrdler";
import type { Page } from "../../app/page";
import { Tiles } from "../../ui/Tiles";

const page: Page = {
  path: "/wrdler",
  title: t.title,
  order: 50,
  game: { type: "wrdler" },
  card: {
    section: "games",
    blurb: t.blurb,
    hue: "sky",
    Art: () => <Tiles letters={t.art} tones={["-yyyy-", "xxoxxo", "oxoxox", "x-oxox"]} />,
  },
};

export default page;
