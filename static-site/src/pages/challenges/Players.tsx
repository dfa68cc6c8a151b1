import { useRef, useState } from "preact/hooks";
import { t as shared } from "#text/challenges";
import { t } from "#text/pages/challenges";
import { api, type Schemas, useAction } from "../../api";
import { formatDuration, formatNumber, formatPercent } from "../../i18n";
import { ConfirmDialog, ErrorNotice, IconButton, toast } from "../../ui";

type Player = Schemas["ChallengePlayer"];

interface Props {
  challengeId: string;
  players: Player[];
  /** Whether removing an entry lets its player start again, as in an assignment. */
  anotherAttempt: boolean;
  onRemoved(entryId: string): void;
}

const shownName = ({ name, erased }: Player) => (erased ? t.nameless : name);

export function Players({ challengeId, players, anotherAttempt, onRemoved }: Props) {
  const [chosen, setChosen] = useState<Player>();
  const table = useRef<HTMLTableElement>(null);
  const removing = useAction();

  async function remove({ entryId }: Player) {
    await api.DELETE("/api/challenges/{id}/entries/{entryId}", { params: { path: { id: challengeId, entryId } } });
    onRemoved(entryId);
    table.current?.focus({ preventScroll: true });
    toast(t.removed);
  }

  return (
    <>
      <ErrorNotice error={removing.error} onRetry={removing.retry} />
      <table ref={table} class="table challenges-players" tabIndex={-1}>
        <caption class="muted" aria-live="polite">
          {t.tally(players.length, players.filter(({ status }) => status === "playing").length)}
        </caption>
        <thead>
          <tr>
            <th scope="col">{shared.name}</th>
            <th scope="col">{t.solved}</th>
            <th scope="col">{shared.score}</th>
            <th scope="col">{shared.time}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {players.map((player) => (
            <tr key={player.entryId}>
              <th scope="row">
                <bdi>{shownName(player)}</bdi>
                <small class={player.status}>{player.erased ? t.erased : t.status[player.status]}</small>
              </th>
              <td>{player.percent === undefined ? "–" : formatPercent(player.percent)}</td>
              <td>{player.score === undefined ? "–" : formatNumber(player.score)}</td>
              <td>{player.seconds === undefined ? "–" : formatDuration(player.seconds)}</td>
              <td>
                <IconButton icon="close" label={t.removeName(shownName(player))} onClick={() => setChosen(player)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {chosen && (
        <ConfirmDialog
          title={t.removeTitle}
          action={t.remove}
          onConfirm={() => removing.run(() => remove(chosen))}
          onClose={() => setChosen(undefined)}
        >
          {(anotherAttempt ? t.anotherAttemptHelp : t.removeHelp)(shownName(chosen))}
        </ConfirmDialog>
      )}
    </>
  );
}
