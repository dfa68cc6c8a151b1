import type { t as english } from "../en/due";
import { counted } from "./plurals";

export const t: typeof english = {
  due: (count) => `Toca repasar ${counted(count, "término", "términos")}`,
};
