import { useEffect, useRef } from "preact/hooks";
import { t } from "#text/pages/challenges";
import { type Schemas, serverNow, useLoad } from "../../api";
import { nameOf, subtitleOf } from "../../challenges/games";
import { KeepCode } from "../../challenges/KeepCode";
import { ShareLinks } from "../../challenges/ShareLinks";
import { loadStandings } from "../../challenges/standings";
import { formatDate, href } from "../../i18n";
import { Empty, Loaded } from "../../ui";
import { Controls } from "./Controls";
import { Projector } from "./Projector";
import { Results } from "./Results";

/** The server's clock may be a little behind, and a timer of several weeks would overflow. */
const SHORTEST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 86_400_000;

/** The owner's page of one challenge. */
export function OwnChallenge({ id }: { id: string }) {
  const load = useLoad(() => loadStandings(id), [id]);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const challenge = load.value;
  useEffect(() => {
    if (!challenge?.closesAt || challenge.closed) return;
    const left = Date.parse(challenge.closesAt) - serverNow();
    const timer = setTimeout(load.reload, Math.min(LONGEST_WAIT_MS, Math.max(SHORTEST_WAIT_MS, left)));
    return () => clearTimeout(timer);
  }, [challenge]);
  return (
    <div class="challenges">
      <header>
        {challenge?.classId ? (
          <a href={href(`/classes/${challenge.classId}`)}>{t.toClass}</a>
        ) : (
          <a href={href("/challenges")}>{t.back}</a>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {challenge ? subtitleOf(challenge) || nameOf(challenge.type) : t.results}
        </h1>
        {challenge && <p class="muted">{`${nameOf(challenge.type)} · ${stateOf(challenge)}`}</p>}
        {challenge?.yours && !challenge.live && (
          <a class="challenges-jump" href="#results" target="_self">
            {t.toResults}
          </a>
        )}
      </header>
      <Loaded load={load}>
        {(found) =>
          found.yours ? (
            <>
              {found.live && <Projector challenge={found} onChange={load.reload} />}
              <section class="card stack">
                <h2>{t.invite}</h2>
                <ShareLinks challenge={found} />
                <Controls challenge={found} onChange={load.reload} />
              </section>
              {found.live ? (
                <details class="challenges-folded">
                  <summary>{t.results}</summary>
                  <Results challenge={found} />
                </details>
              ) : (
                <Results challenge={found} />
              )}
              <KeepCode />
            </>
          ) : (
            <Empty title={t.notYours}>
              <a href={found.url}>{t.playIt}</a>
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}

function stateOf({ closed, closesAt, dueAt }: Schemas["Challenge"]): string {
  if (closed) return t.closed;
  if (dueAt) return `${t.dueAt}: ${formatDate(dueAt, { dateStyle: "medium", timeStyle: "short" })}`;
  return closesAt ? t.openUntil(formatDate(closesAt, { dateStyle: "medium", timeStyle: "short" })) : t.open;
}
