import { t } from "#text/titles/make";
import type { Page } from "../../app/page";
import { Tiles } from "../../ui/Tiles";

const page: Page = {
  path: "/make",
  title: t.title,
  order: 60,
  card: {
    section: "teach",
    blurb: t.blurb,
    hue: "amber",
    Art: () => <Tiles letters={t.art} tones={["  o ", "xxxx", "  o ", "  o "]} />,
  },
};

export default page;
