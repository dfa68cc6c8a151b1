import type { t as english } from "../en/due";
import { counted } from "./plurals";

export const t: typeof english = {
  due: (count) => `Пора повторить ${counted(count, "термин", "термина", "терминов")}`,
};
