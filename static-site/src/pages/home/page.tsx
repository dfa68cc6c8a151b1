import { t } from "#text/titles/home";
import type { Page } from "../../app/page";

const page: Page = {
  path: "/",
  title: t.title,
};

export default page;
