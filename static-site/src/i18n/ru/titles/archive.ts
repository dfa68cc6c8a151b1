import type { t as english } from "../../en/titles/archive";

export const t: typeof english = { title: "Архив задач дня" };
