import "./home.css";
import { t } from "#text/pages/home";
import { Cards } from "../../app/Cards";
import { Today } from "../../challenges/Today";
import { DueNotice } from "../../study/DueNotice";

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
      <section class="stack">
        <h2 class="visually-hidden">{t.games}</h2>
        <Cards section="games" />
        <Today />
        <Cards section="play" />
      </section>
      {(["study", "teach"] as const).map((section) => (
        <section key={section} class="stack">
          <h2>{t[section]}</h2>
          <Cards section={section} />
        </section>
      ))}
    </div>
  );
}
