import "./headerFooter.css";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/app";
import { href, LANGUAGE_TAGS, LANGUAGES, language, withoutPrefix } from "../i18n";
import { Icon } from "../ui/Icon";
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

/** A link to the other language, or a menu of links when there are several, which a phone's header has no room for. */
function LanguageSwitch() {
  const { url } = useLocation();
  const links = LANGUAGE_TAGS.filter((tag) => tag !== language).map((tag) => (
    <a key={tag} class="language-switch" href={href(withoutPrefix(url), tag)} lang={tag} hreflang={tag}>
      {LANGUAGES[tag].name}
    </a>
  ));
  if (links.length === 1) return links[0];
  return (
    <details class="language-menu">
      <summary class="language-switch">
        {language.toUpperCase()}
        <span class="visually-hidden"> {LANGUAGES[language].name}</span>
      </summary>
      <div>{links}</div>
    </details>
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
