import type { Page } from "../../app/page";
import { messages } from "../../i18n";
import { Tiles } from "../../ui/Tiles";

const t = messages(
  {
    title: "Make a Puzzle",
    blurb: "Turn your own list or chapter into puzzles to print or play.",
    art: ["  M ", "YOUR", "  S ", "  E "],
  },
  {
    title: "Конструктор",
    blurb: "Головоломки из вашего списка или главы: для печати и для игры.",
    art: ["  Р ", "СВОЙ", "  Л ", "  Ь "],
  },
);

const page: Page = {
  path: "/make",
  title: t.title,
  order: 60,
  link: "header",
  load: () => import("./MakePage"),
  card: {
    section: "tools",
    blurb: t.blurb,
    hue: "amber",
    Art: () => <Tiles letters={t.art} tones={["  o ", "xxxx", "  o ", "  o "]} />,
  },
};

export default page;
