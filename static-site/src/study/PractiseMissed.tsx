import { useLocation } from "preact-iso";
import { t } from "#text/practice";
import { useAction } from "../api";
import { Button, ErrorNotice } from "../ui";
import { type StudyGame, startStudying } from "./start";

interface Props {
  gameId: string;
  /** The game that the missed terms are played in. */
  type: StudyGame;
  mode?: "forward" | "reverse" | "dictation";
}

export function PractiseMissed({ gameId, type, mode }: Props) {
  const { route } = useLocation();
  const starting = useAction();
  const start = () => starting.run(async () => route(await startStudying(type, { missed_in: gameId, mode })));
  return (
    <>
      <Button icon="refresh" busy={starting.busy} onClick={start}>
        {t.practiseMissed}
      </Button>
      <ErrorNotice error={starting.error} onRetry={starting.retry} />
    </>
  );
}
