import type { Page } from "../../app/page";
import { messages } from "../../i18n";

const page: Page = {
  path: "/",
  title: messages({ title: "Word games" }, { title: "Игры со словами" }).title,
  load: () => import("./Home"),
};

export default page;
