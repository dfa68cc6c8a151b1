import type { Page } from "../../app/page";
import { messages } from "../../i18n";
import { Tiles } from "../../ui/Tiles";

const t = messages(
  {
    blurb: "Six words lie under the waves. Name them before they surface.",
    art: [" WAVE ", "  E  F", "C R L ", "  I E "],
  },
  {
    blurb: "Под волнами скрыты шесть слов. Угадайте их, пока они не всплыли.",
    art: [" МОРЕ ", "  М  К", "В Л А ", "  И Ф "],
  },
);

const page: Page = {
  path: "/wrdler",
  title: "Wrdler",
  order: 50,
  load: () => import("./WrdlerPage"),
  card: {
    section: "games",
    blurb: t.blurb,
    hue: "sky",
    Art: () => <Tiles letters={t.art} tones={["-yyyy-", "xxoxxo", "oxoxox", "x-oxox"]} />,
  },
};

export default page;
