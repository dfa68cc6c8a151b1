import { language } from "../../i18n";

const SMALLEST = 0.001;
const percent = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });

/** A probability as a percentage that rounding never turns into a certainty. */
export function formatChance(probability: number): string {
  if (probability > 0 && probability < SMALLEST) return `<${percent.format(SMALLEST)}`;
  if (probability < 1 && probability > 1 - SMALLEST) return `>${percent.format(1 - SMALLEST)}`;
  return percent.format(probability);
}
