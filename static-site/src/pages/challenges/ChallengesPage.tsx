import "./challenges.css";
import { useRoute } from "preact-iso";
import { t } from "#text/pages/challenges";
import { api, body, savedToken, useLoad } from "../../api";
import { GameList } from "../../challenges/GameList";
import { subtitleOf } from "../../challenges/games";
import { KeepCode } from "../../challenges/KeepCode";
import { formatDate, href } from "../../i18n";
import { Empty, Loaded } from "../../ui";
import { NewChallengeForm } from "./NewChallengeForm";
import { OwnChallenge } from "./OwnChallenge";
import page from "./page";

export default function ChallengesPage() {
  const { id } = useRoute().params;
  return id ? <OwnChallenge key={id} id={id} /> : <Overview />;
}

function Overview() {
  const load = useLoad(async () => (savedToken() ? body(api.GET("/api/challenges")) : []), []);
  return (
    <div class="challenges">
      <header>
        <h1>{page.title}</h1>
        <p class="muted">{t.lead}</p>
        {Boolean(load.value?.length) && (
          <a class="challenges-jump" href="#yours" target="_self">
            {t.yours}
          </a>
        )}
      </header>
      <section class="card stack">
        <h2>{t.setOne}</h2>
        <NewChallengeForm />
      </section>
      <section id="yours" class="stack">
        <h2>{t.yours}</h2>
        <Loaded load={load}>
          {(challenges) =>
            challenges.length === 0 ? (
              <Empty title={t.none}>{t.noneHelp}</Empty>
            ) : (
              <GameList
                rows={challenges.map((challenge) => ({
                  type: challenge.type,
                  link: href(`/challenges/${challenge.id}`),
                  title: subtitleOf(challenge),
                  note: formatDate(challenge.createdAt),
                  aside: <small class="muted">{challenge.closed ? t.closed : t.open}</small>,
                }))}
              />
            )
          }
        </Loaded>
        {Boolean(load.value?.length) && <KeepCode />}
      </section>
    </div>
  );
}
