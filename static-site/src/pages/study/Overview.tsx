import { t } from "#text/pages/study";
import { api, body, type Schemas, savedToken, useLoad } from "../../api";
import { nameOf } from "../../challenges/games";
import { KeepCode } from "../../challenges/KeepCode";
import { Uploader } from "../../documents/Uploader";
import { useUploads } from "../../documents/useUploads";
import { href } from "../../i18n";
import { noteStart } from "../../study/memory";
import type { StudyGame } from "../../study/start";
import { Choice, Loaded, useRemembered } from "../../ui";
import { ProgressChart } from "./ProgressChart";
import page from "./page";
import { rowsOf } from "./rows";
import { SourceRow } from "./SourceRow";

const GAMES: StudyGame[] = ["recall", "hangman", "crossword"];

async function loadOverview(): Promise<Schemas["StudyOverview"]> {
  const overview = savedToken() ? await body(api.GET("/api/study/overview")) : { due: 0, sources: [], days: [] };
  noteStart({ practice: overview.sources.some((source) => source.practised) });
  return overview;
}

export function Overview() {
  const overview = useLoad(loadOverview, []);
  const uploads = useUploads(overview.reload);
  const [game, setGame] = useRemembered<StudyGame>("study.game", "recall");
  const courses = new Set(overview.value?.sources.flatMap(({ course }) => course ?? []));

  return (
    <>
      <header>
        <h1>{page.title}</h1>
        <p class="muted">{t.lead}</p>
      </header>
      <Loaded load={overview}>
        {({ sources, days }) =>
          sources.length > 0 && (
            <>
              <Choice<StudyGame>
                label={t.practiseIn}
                options={GAMES.map((value) => ({ value, label: nameOf(value) }))}
                value={game}
                onChange={setGame}
              />
              <ul class="study-sources">
                {rowsOf(sources).map((row) => (
                  <SourceRow key={row.key} row={row} game={game} onChanged={overview.reload} />
                ))}
              </ul>
              <ProgressChart days={days} />
            </>
          )
        }
      </Loaded>
      <section class="card stack" aria-labelledby="study-add">
        <h2 id="study-add">{t.add}</h2>
        <Uploader courses={[...courses]} uploads={uploads} />
        <div class="row">
          <a href={href("/make")}>{t.makeList}</a>
          <a href={href("/recall")}>{t.playTopic}</a>
        </div>
      </section>
      {overview.value?.sources.some((source) => source.practised) && <KeepCode />}
    </>
  );
}
