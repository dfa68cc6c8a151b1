import "./cards.css";
import { t } from "#text/app";
import { unfinishedGame } from "../game/unfinished";
import { href } from "../i18n";
import { Icon } from "../ui";
import type { Page } from "./page";
import { pages, pathOf } from "./pages";

type Card = NonNullable<Page["card"]>;

/** A link with a picture to each page of a section. */
export function Cards({ section, Heading = "h3" }: { section: Card["section"]; Heading?: "h2" | "h3" }) {
  function card(page: Page, { hue, blurb, Art }: Card) {
    return (
      <li key={page.path} class={`hue-${hue}`}>
        <div class="cards-art">
          <Art />
        </div>
        <div class="cards-text">
          <Heading>
            <a href={href(pathOf(page))}>{page.title}</a>
            <Icon name="right" />
          </Heading>
          <p class="muted">{blurb}</p>
          {page.game && unfinishedGame(page.game.type).id() && <p class="cards-resume">{t.resume}</p>}
        </div>
      </li>
    );
  }
  return (
    <ul class={`cards cards-${section}`}>
      {pages.map((page) => page.card?.section === section && card(page, page.card))}
    </ul>
  );
}
