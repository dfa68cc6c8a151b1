import { t } from "#text/titles/solver";
import type { Page } from "../../app/page";
import { Tiles } from "../../ui/Tiles";

const page: Page = {
  path: "/solver",
  title: t.title,
  order: 70,
  card: { section: "play", blurb: t.blurb, hue: "lime", Art: () => <Tiles letters={t.art} tones={t.tones} /> },
};

export default page;
