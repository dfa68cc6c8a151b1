import { language } from "./address";

const pluralRules = new Intl.PluralRules(language);

/** The form that goes with a number, by CLDR's categories. Each language's `plurals.ts` names those that it has. */
export function pluralForm(
  count: number,
  forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string },
): string {
  return forms[pluralRules.select(count)] ?? forms.other;
}

/** The name of a language, in the page's language. */
export function languageName(tag: string): string {
  return new Intl.DisplayNames(language, { type: "language" }).of(tag) ?? tag;
}

export function formatNumber(value: number, maximumFractionDigits = 2): string {
  return value.toLocaleString(language, { maximumFractionDigits });
}

/** 1:05, or 1:01:05 from an hour on. */
export function formatDuration(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const pad = (part: number) => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  return minutes < 60 ? `${minutes}:${pad(whole)}` : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(whole)}`;
}

export function formatDate(moment: string | Date, options: Intl.DateTimeFormatOptions = { dateStyle: "medium" }) {
  return new Date(moment).toLocaleString(language, options);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function formatPercent(percent: number): string {
  return (percent / 100).toLocaleString(language, { style: "percent" });
}
