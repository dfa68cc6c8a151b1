import { t } from "#text/titles/join";
import type { Page } from "../../app/page";
import { Tiles } from "../../ui/Tiles";

const page: Page = {
  path: "/join",
  title: t.title,
  order: 84,
  card: {
    section: "study",
    blurb: t.blurb,
    hue: "mint",
    Art: () => <Tiles letters={["   ", "K7M", "   "]} tones={["   ", "xxx", "   "]} />,
  },
};

export default page;
