import "./home.css";
import { pages, pathOf } from "../../app/pages";
import { Today } from "../../challenges/Today";
import { href, messages } from "../../i18n";
import { Icon } from "../../ui";

const t = messages(
  {
    before: "Come out and",
    tiles: "play",
    after: "with words",
    lead: "Five games, a Wordle solver that finds the best guess, and puzzles from your own list.",
    games: "Games",
    tools: "Make, share and solve",
  },
  {
    before: "Выходите",
    tiles: "играть",
    after: "в слова",
    lead: "Пять игр, помощник для Вордли, который находит лучший ход, и головоломки из вашего списка слов.",
    games: "Игры",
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
        {pages.map(
          ({ card, ...page }) =>
            card?.section === section && (
              <li key={page.path} class={`hue-${card.hue}`}>
                <div class="home-art">
                  <card.Art />
                </div>
                <div class="home-text">
                  <h3>
                    <a href={href(pathOf(page))}>{page.title}</a>
                    <Icon name="right" />
                  </h3>
                  <p class="muted">{card.blurb}</p>
                </div>
              </li>
            ),
        )}
      </ul>
    </section>
  );
}
