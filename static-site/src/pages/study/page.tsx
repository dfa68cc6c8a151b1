import { t } from "#text/titles/study";
import type { Page } from "../../app/page";
import { Tiles } from "../../ui/Tiles";

const page: Page = {
  path: "/study/:documentId?",
  title: t.title,
  order: 55,
  link: "header",
  card: {
    section: "study",
    blurb: t.blurb,
    hue: "coral",
    Art: () => <Tiles letters={["", "", ""]} tones={["   x", " oox", "-oox"]} />,
  },
};

export default page;
