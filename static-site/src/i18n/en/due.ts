import { counted } from "./plurals";

export const t = {
  due: (count: number) => `${counted(count, "term is", "terms are")} due. Practise now`,
};
