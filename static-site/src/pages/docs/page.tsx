import { t } from "#text/titles/docs";
import type { Page } from "../../app/page";

const page: Page = {
  path: "/docs",
  title: t.title,
  order: 95,
  link: "footer",
};

export default page;
