import "./chrome.css";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { href, language, withoutPrefix } from "../i18n/language";
import { Icon } from "../ui/Icon";
import { t } from "./messages";
import type { Page } from "./page";
import { pages, pathOf } from "./pages";
import { chooseTheme, currentTheme, THEMES, type Theme } from "./theme";

export function Header() {
  return (
    <header class="site-header">
      <a class="brand" href={href("/")}>
        <img src="/icon.svg" alt="" width="32" height="32" />
        Wordyard
      </a>
      <Links label={t.site} to={pages.filter((page) => page.link === "header")} />
      <LanguageSwitch />
      <ThemePicker />
    </header>
  );
}

export function Footer() {
  return (
    <footer class="site-footer">
      <Links label={t.allPages} to={pages.filter((page) => page.card || page.link === "footer")} />
      <p>{t.promise}</p>
    </footer>
  );
}

function Links({ label, to }: { label: string; to: Page[] }) {
  const { path } = useLocation();
  return (
    <nav aria-label={label}>
      {to.map((page) => (
        <a key={page.path} href={href(pathOf(page))} aria-current={path === href(pathOf(page)) ? "page" : undefined}>
          {page.title}
        </a>
      ))}
    </nav>
  );
}

function LanguageSwitch() {
  const { url } = useLocation();
  const other = language === "en" ? "ru" : "en";
  return (
    <a class="language-switch" href={href(withoutPrefix(url), other)} lang={other} hreflang={other}>
      {other === "ru" ? "Русский" : "English"}
    </a>
  );
}

function ThemePicker() {
  const [theme, setTheme] = useState(currentTheme);
  function choose(chosen: Theme) {
    chooseTheme(chosen);
    setTheme(chosen);
  }
  return (
    <span class="theme-picker">
      <Icon name={theme} />
      <select aria-label={t.theme} value={theme} onChange={(event) => choose(event.currentTarget.value as Theme)}>
        {THEMES.map((each) => (
          <option key={each} value={each}>
            {t.themes[each]}
          </option>
        ))}
      </select>
    </span>
  );
}
