import { formatNumber, pluralForm } from "../format";

/** The forms are those that follow 1, 2 and 5: слово, слова, слов. A fraction takes the second. */
export function plural(count: number, one: string, few: string, many: string): string {
  return pluralForm(count, { one, few, many, other: few });
}

/** The number with its noun: «3 слова». */
export function counted(count: number, one: string, few: string, many: string): string {
  return `${formatNumber(count)} ${plural(count, one, few, many)}`;
}
