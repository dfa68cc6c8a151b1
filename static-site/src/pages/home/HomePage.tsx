import "./home.css";
import { t } from "#text/pages/home";
import type { Page } from "../../app/page";
import { pages, pathOf } from "../../app/pages";
import { Today } from "../../challenges/Today";
import { unfinishedGame } from "../../game/unfinished";
import { href } from "../../i18n";
import { DueNotice } from "../../study/DueNotice";
import { Icon } from "../../ui";

export default function HomePage() {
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
      <DueNotice />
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
  const type = page.game?.type;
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
