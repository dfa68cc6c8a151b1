import "./headerFooter.css";
import { useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/app";
import { unfinishedGame } from "../game/unfinished";
import { href, LANGUAGE_TAGS, LANGUAGES, type Language, language, withoutPrefix } from "../i18n";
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
      <Links label={t.site} to={[{ path: "/", title: t.play }, ...pages.filter((page) => page.link === "header")]} />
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
  const { url, path, query } = useLocation();

  /** From one's own game it leads to the game left unfinished in the other language, if there is one. */
  function addressIn(tag: Language): string {
    const type = pages.find((page) => href(page.path) === path)?.game?.type;
    const unfinished = type && unfinishedGame(type);
    const resumes = query.id && unfinished?.id() === query.id && unfinished.id(tag);
    return href(withoutPrefix(resumes ? path : url), tag);
  }

  const links = LANGUAGE_TAGS.filter((tag) => tag !== language).map((tag) => (
    <a key={tag} class="language-switch" href={addressIn(tag)} lang={tag} hreflang={tag}>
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
  const byPointer = useRef(false);
  function choose(select: HTMLSelectElement) {
    chooseTheme(select.value as Theme);
    setTheme(select.value as Theme);
    // Or the letters typed next, in a game, would choose themes.
    if (byPointer.current) select.blur();
  }
  return (
    <span class="theme-picker">
      <Icon name={theme} />
      <select
        aria-label={t.theme}
        value={theme}
        onPointerDown={() => {
          byPointer.current = true;
        }}
        onKeyDown={() => {
          byPointer.current = false;
        }}
        onChange={(event) => choose(event.currentTarget)}
      >
        {THEMES.map((each) => (
          <option key={each} value={each}>
            {t.themes[each]}
          </option>
        ))}
      </select>
    </span>
  );
}
