import { t } from "#text/practice";
import { Checkbox, useRemembered } from "../ui";

/** The option to practise. It starts on for the player's own material, and off for a category. */
export function usePractice(own: boolean) {
  const [practice, setPractice] = useRemembered(own ? "practice.own" : "practice.category", own);
  const control = <Checkbox label={t.practice} hint={t.practiceHint} checked={practice} onChange={setPractice} />;
  return { practice, control };
}
