import { t } from "#text/challenges";
import { lms } from "../lms";
import { Button } from "../ui";
import { handOver } from "./memory";

/** On a shared computer, says whose turn the page thinks it is. `then` is where the next player starts. */
export function WhoPlays({ name, then }: { name?: string; then: string }) {
  function leave() {
    handOver();
    location.assign(then);
  }
  return (
    <p class="challenge-who">
      {name && (
        <span>
          {t.playingAs} <bdi>{name}</bdi>
        </span>
      )}
      {!lms && (
        <Button variant="quiet" onClick={leave}>
          {t.notYou}
        </Button>
      )}
    </p>
  );
}
