import { t } from "#text/titles/teach";
import type { Page } from "../../app/page";

const page: Page = { path: "/teach", title: t.title, order: 58, link: "header" };

export default page;
