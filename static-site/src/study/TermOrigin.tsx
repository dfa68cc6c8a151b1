import { useState } from "preact/hooks";
import { t } from "#text/practice";
import { Button, Dialog } from "../ui";
import { onDemand } from "../ui/onDemand";

const Passage = onDemand(async () => (await import("./Passage")).Passage);

interface Props {
  gameId: string;
  term: string;
  /** Those of the game. Without any, nothing is shown. */
  documentIds?: string[];
}

/** For a term whose round is over: its passage, and a way to drop it from later games. */
export function TermOrigin({ gameId, term, documentIds = [] }: Props) {
  const [shown, setShown] = useState(false);
  if (documentIds.length === 0) return null;
  return (
    <div>
      <Button variant="quiet" onClick={() => setShown(true)}>
        {t.passageOrFlag(term)}
      </Button>
      {shown && (
        <Dialog title={term} onClose={() => setShown(false)}>
          <Passage gameId={gameId} term={term} documentIds={documentIds} />
        </Dialog>
      )}
    </div>
  );
}
