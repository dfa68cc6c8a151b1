import { t } from "#text/titles/classes";
import type { Page } from "../../app/page";
import { Tiles } from "../../ui/Tiles";

const page: Page = {
  path: "/classes/:id?",
  title: t.title,
  order: 82,
  card: {
    section: "teach",
    blurb: t.blurb,
    hue: "sky",
    Art: () => <Tiles letters={["123", "   ", "   "]} tones={["---", "xxo", "xo-"]} />,
  },
};

export default page;
