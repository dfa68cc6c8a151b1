import { t } from "#text/titles/challenges";
import type { Page } from "../../app/page";
import { Tiles } from "../../ui/Tiles";

const page: Page = {
  path: "/challenges/:id?",
  title: t.title,
  order: 83,
  card: {
    section: "teach",
    blurb: t.blurb,
    hue: "rose",
    Art: () => <Tiles letters={[" 1 ", "2  ", "  3"]} tones={[" x ", "o- ", "--o"]} />,
  },
};

export default page;
