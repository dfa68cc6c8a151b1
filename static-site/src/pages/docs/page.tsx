import type { Page } from "../../app/page";
import { messages } from "../../i18n";

const page: Page = {
  path: "/docs",
  title: messages({ title: "API Reference" }, { title: "Справочник API" }).title,
  order: 95,
  link: "footer",
  load: () => import("./DocsPage"),
};

export default page;
