import type { t as english } from "../../en/titles/archive";

export const t: typeof english = { title: "Archivo de retos diarios" };
