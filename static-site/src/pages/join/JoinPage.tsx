import "./join.css";
import "../../challenges/challenge.css";
import { useLocation } from "preact-iso";
import { t } from "#text/pupil";
import { api, at, body, type Schemas, savedToken, useLoad } from "../../api";
import { GameList } from "../../challenges/GameList";
import { gameLink, subtitleOf } from "../../challenges/games";
import { CODE_FRAGMENT } from "../../challenges/memory";
import { CodeForm, signIn } from "../../challenges/PupilSignIn";
import { WhoPlays } from "../../challenges/WhoPlays";
import { formatDate, formatPercent, href } from "../../i18n";
import { Empty, ErrorNotice, Loading } from "../../ui";
import page from "./page";

type Assignment = Schemas["OwnAssignment"];

const LESSON_CODE_LENGTH = 8;

/** Takes the code on a pupil's card or on the board, and shows a pupil what is due and done. */
export default function JoinPage() {
  const { route } = useLocation();
  const load = useLoad(loadHomework, []);
  const [homework] = load.value ?? [];

  async function take(code: string) {
    const plain = code.replace(/[^\p{L}\p{N}]/gu, "");
    if (plain.length !== LESSON_CODE_LENGTH) return signIn(code).then(load.reload);
    const { type, id } = await body(api.GET("/api/challenges/{id}", at(plain)));
    route(gameLink(type, `game_id=${id}`));
  }

  return (
    <div class="join stack">
      <h1>{homework?.className ?? page.title}</h1>
      <ErrorNotice error={load.error} onRetry={load.reload} />
      {load.loading && <Loading />}
      {homework && (
        <>
          <WhoPlays name={homework.name} then={href(page.path)} />
          {homework.assignments.length === 0 && <Empty title={t.nothingSet} />}
          <Assignments title={t.toDo} all={homework.assignments.filter((each) => !isOver(each))} />
          <Assignments title={t.done} note={t.practiseHint} all={homework.assignments.filter(isOver)} />
        </>
      )}
      <div class="card">
        <CodeForm key={homework?.name} hint={t.anyCodeHint} onCode={take} />
      </div>
    </div>
  );
}

/** A card's QR code leads here with the pupil's code. */
async function loadHomework(): Promise<Schemas["Homework"][]> {
  if (location.hash.startsWith(CODE_FRAGMENT)) {
    await signIn(location.hash.slice(CODE_FRAGMENT.length));
    history.replaceState(history.state, "", location.pathname);
  }
  return savedToken() ? body(api.GET("/api/classes/homework")) : [];
}

const isOver = ({ result: { status }, closed }: Assignment) =>
  status === "not_started" ? closed : status !== "playing";

function Assignments({ title, note, all }: { title: string; note?: string; all: Assignment[] }) {
  if (all.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      {note && <p class="muted">{note}</p>}
      <GameList rows={all.map(rowOf)} />
    </section>
  );
}

function rowOf(assignment: Assignment) {
  const { id, type, dueAt, result } = assignment;
  const due = dueAt && !isOver(assignment) && t.due(formatDate(dueAt, { dateStyle: "medium", timeStyle: "short" }));
  return {
    type,
    link: gameLink(type, `game_id=${id}`),
    title: subtitleOf(assignment),
    note: [t.status[result.status], due, result.late && t.late].filter(Boolean).join(" · "),
    aside: result.percent !== undefined && <b>{formatPercent(result.percent)}</b>,
  };
}
