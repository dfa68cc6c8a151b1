import type { t as english } from "../../en/pages/teach";

export const t: typeof english = {
  lead: "Начните со своего списка слов. Напечатайте головоломки, дайте задание на дом или сыграйте всем классом.",
};
