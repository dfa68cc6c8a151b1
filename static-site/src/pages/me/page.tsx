import { t } from "#text/titles/me";
import type { Page } from "../../app/page";

const page: Page = {
  path: "/me",
  title: t.title,
  order: 90,
  link: "header",
};

export default page;
