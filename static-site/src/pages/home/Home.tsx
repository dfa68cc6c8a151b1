import "./home.css";
import type { Page } from "../../app/page";
import { pages, pathOf } from "../../app/pages";
import { typeOf } from "../../challenges/games";
import { Today } from "../../challenges/Today";
import { unfinishedGame } from "../../game/unfinished";
import { href, messages } from "../../i18n";
import { Icon } from "../../ui";

const t = messages(
  {
    before: "Come out and",
    tiles: "play",
    after: "with words",
    lead: "Five games, a Wordle solver that finds the best guess, and puzzles from your own list.",
    games: "Games",
    resume: "Continue your game",
    tools: "Make, share and solve",
  },
  {
    before: "Выходите",
    tiles: "играть",
    after: "в слова",
    lead: "Пять игр, помощник для Вордли, который находит лучший ход, и головоломки из вашего списка слов.",
    games: "Игры",
    resume: "Продолжить игру",
    tools: "Создавайте, делитесь, решайте",
  },
);

export default function Home() {
  return (
    <div class="home">
      <header>
        <h1 aria-label={`${t.before} ${t.tiles} ${t.after}`}>
          {t.before}{" "}
          <span class="home-word">
            {[...t.tiles].map((letter) => (
              <b key={letter}>{letter}</b>
            ))}
          </span>{" "}
          {t.after}
        </h1>
        <p class="muted">{t.lead}</p>
      </header>
      <Cards section="games" />
      <Today />
      <Cards section="tools" />
    </div>
  );
}

function Cards({ section }: { section: "games" | "tools" }) {
  return (
    <section class="stack">
      <h2 class={section === "games" ? "visually-hidden" : undefined}>{t[section]}</h2>
      <ul class={`home-cards home-${section}`}>
        {pages.map((page) => page.card?.section === section && <Card key={page.path} page={page} {...page.card} />)}
      </ul>
    </section>
  );
}

function Card({ page, hue, blurb, Art }: { page: Page } & NonNullable<Page["card"]>) {
  const type = typeOf(page);
  return (
    <li class={`hue-${hue}`}>
      <div class="home-art">
        <Art />
      </div>
      <div class="home-text">
        <h3>
          <a href={href(pathOf(page))}>{page.title}</a>
          <Icon name="right" />
        </h3>
        <p class="muted">{blurb}</p>
        {type && unfinishedGame(type).id() && <p class="home-resume">{t.resume}</p>}
      </div>
    </li>
  );
}
