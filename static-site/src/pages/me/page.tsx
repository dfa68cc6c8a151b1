import type { Page } from "../../app/page";
import { messages } from "../../i18n";

const page: Page = {
  path: "/me",
  title: messages({ title: "My Games" }, { title: "Мои игры" }).title,
  order: 90,
  link: "header",
  load: () => import("./MePage"),
};

export default page;
