import type { Page } from "../../app/page";
import { messages } from "../../i18n";
import { Tiles } from "../../ui/Tiles";

const t = messages(
  { title: "Challenges", blurb: "One link for a class or your friends, with a leaderboard and results." },
  { title: "Состязания", blurb: "Одна ссылка для класса или друзей, с таблицей лидеров и результатами." },
);

const page: Page = {
  path: "/challenges/:id?",
  title: t.title,
  order: 80,
  link: "header",
  load: () => import("./ChallengesPage"),
  card: {
    section: "tools",
    blurb: t.blurb,
    hue: "rose",
    Art: () => <Tiles letters={[" 1 ", "2  ", "  3"]} tones={[" x ", "o- ", "--o"]} />,
  },
};

export default page;
