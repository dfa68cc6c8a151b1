import { t } from "#text/titles/archive";
import type { Page } from "../../app/page";

const page: Page = { path: "/archive", title: t.title, order: 92 };

export default page;
