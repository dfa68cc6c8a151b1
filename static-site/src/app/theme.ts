import { recall, remember } from "../storage";

export const THEMES = ["dark", "light", "contrast"] as const;
export type Theme = (typeof THEMES)[number];

export function currentTheme(): Theme {
  const chosen = THEMES.find((theme) => theme === recall("theme"));
  return chosen ?? (matchMedia("(prefers-contrast: more)").matches ? "contrast" : "dark");
}

export function chooseTheme(theme: Theme): void {
  remember("theme", theme);
  applyTheme(theme);
}

export function applyTheme(theme: Theme): void {
  const root = document.documentElement;
  root.dataset.theme = theme;
  const background = getComputedStyle(root).getPropertyValue("--bg");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
}
