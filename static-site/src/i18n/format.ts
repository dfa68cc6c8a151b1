import { language } from "./language";

const russianRules = new Intl.PluralRules("ru");

/** The forms are those that follow 1, 2 and 5: слово, слова, слов. */
export function pluralRu(count: number, one: string, few: string, many: string): string {
  const form = russianRules.select(count);
  if (form === "one") return one;
  return form === "many" ? many : few;
}

/** The number with its noun: "3 words". */
export function countEn(count: number, one: string, other: string): string {
  return `${formatNumber(count)} ${count === 1 ? one : other}`;
}

/** The number with its noun: «3 слова». */
export function countRu(count: number, one: string, few: string, many: string): string {
  return `${formatNumber(count)} ${pluralRu(count, one, few, many)}`;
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
