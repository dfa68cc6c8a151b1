import "./gameList.css";
import type { ComponentChildren } from "preact";
import { type GameType, hueOf, nameOf } from "./games";

interface Row {
  type: GameType;
  link: string;
  /** The game's name stands in when it is empty. */
  title: string;
  note: string;
  aside?: ComponentChildren;
}

/** Links to games or challenges, each in its game's colour. */
export function GameList({ rows }: { rows: Row[] }) {
  return (
    <ul class="game-list">
      {rows.map(({ type, link, title, note, aside }) => (
        <li key={link} class={hueOf(type)}>
          <a href={link}>
            <span>
              <strong>{title || nameOf(type)}</strong>
              <small class="muted">{title ? `${nameOf(type)} · ${note}` : note}</small>
            </span>
            {aside}
          </a>
        </li>
      ))}
    </ul>
  );
}
