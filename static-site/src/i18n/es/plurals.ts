import { formatNumber, pluralForm } from "../format";

/** The number with its noun: "3 palabras". */
export function counted(count: number, one: string, other: string): string {
  return `${formatNumber(count)} ${pluralForm(count, { one, other })}`;
}
