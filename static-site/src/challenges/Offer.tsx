import { useEffect, useState } from "preact/hooks";
import { t } from "#text/challenges";
import { t as daily } from "#text/daily";
import { t as pupil } from "#text/pupil";
import { api, at, useAction } from "../api";
import { formatDate } from "../i18n";
import { lms } from "../lms";
import { Button, ErrorNotice, Loading, Notice } from "../ui";
import { today } from "./days";
import { subtitleOf } from "./games";
import { Leaderboard } from "./Leaderboard";
import { NameForm } from "./NameForm";
import { CodeForm, signIn } from "./PupilSignIn";
import type { Standings } from "./standings";
import { WaitingRoom } from "./WaitingRoom";
import { WhoPlays } from "./WhoPlays";

const LONGEST_NAME = 30;

interface Props {
  standings: Standings;
  onJoin(name?: string): Promise<void>;
  onSignedIn(): void;
}

/** A challenge that the player has not joined, and the way in: a name, a pupil's code, or a lobby. */
export default function Offer(props: Props) {
  const { standings } = props;
  return (
    <>
      <h2>{subtitleOf(standings) || t.challenge}</h2>
      {standings.dueAt && <p>{pupil.due(formatDate(standings.dueAt, { dateStyle: "medium", timeStyle: "short" }))}</p>}
      {standings.closed ? <Notice tone="warning">{t.closed}</Notice> : <WayIn {...props} />}
      {!standings.classId && !standings.date && <Leaderboard standings={standings} />}
    </>
  );
}

function WayIn({ standings: { id, classId, playerName, yours, live, date }, onJoin, onSignedIn }: Props) {
  const [waiting, setWaiting] = useState<{ name?: string }>();
  const entering = useAction();

  async function enter(name?: string) {
    if (!live || yours) return onJoin(name);
    await api.POST("/api/challenges/{id}/lobby", { ...at(id), body: { name } });
    setWaiting({ name });
  }

  // A name that the leaderboard refuses leaves the form, for the pupil to give another.
  useEffect(() => {
    const name = [...(lms?.name ?? "")].slice(0, LONGEST_NAME).join("");
    if (name) entering.run(() => enter(name));
  }, []);

  if (waiting) return <WaitingRoom challengeId={id} onStart={() => onJoin(waiting.name)} />;
  if (lms && entering.busy) return <Loading />;
  if (classId && !playerName && !yours)
    return <CodeForm hint={pupil.cardHint} onCode={(code) => signIn(code).then(onSignedIn)} />;
  return (
    <>
      {playerName && <WhoPlays name={playerName} then={location.href} />}
      <p>{yours ? t.ownTry : t.oneAttempt}</p>
      {date && date < today() && <Notice>{daily.late}</Notice>}
      <ErrorNotice error={entering.error} />
      {classId || date ? (
        <Button variant="primary" busy={entering.busy} onClick={() => entering.run(() => enter(date && t.guest))}>
          {t.start}
        </Button>
      ) : (
        <NameForm action={t.start} onName={enter} />
      )}
    </>
  );
}
