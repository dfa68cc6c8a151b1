import { useRef, useState } from "preact/hooks";
import { t as shared } from "#text/challenges";
import { t } from "#text/pages/challenges";
import { api, type Schemas, useAction } from "../../api";
import { formatDuration, formatNumber } from "../../i18n";
import { ConfirmDialog, ErrorNotice, IconButton, toast } from "../../ui";

type Player = Schemas["ChallengePlayer"];

export function Players({ challengeId, players }: { challengeId: string; players: Player[] }) {
  const [chosen, setChosen] = useState<Player>();
  // The results' index can go on listing a removed entry for a moment.
  const [removed, setRemoved] = useState<string[]>([]);
  const shown = players.filter(({ entryId }) => !removed.includes(entryId));
  const table = useRef<HTMLTableElement>(null);
  const removing = useAction();

  async function remove({ entryId }: Player) {
    await api.DELETE("/api/challenges/{id}/entries/{entryId}", { params: { path: { id: challengeId, entryId } } });
    setRemoved((earlier) => [...earlier, entryId]);
    table.current?.focus({ preventScroll: true });
    toast(t.removed);
  }

  return (
    <>
      <ErrorNotice error={removing.error} onRetry={removing.retry} />
      <table ref={table} class="table challenges-players" tabIndex={-1}>
        <caption class="muted" aria-live="polite">
          {t.tally(shown.length, shown.filter(({ status }) => status === "playing").length)}
        </caption>
        <thead>
          <tr>
            <th scope="col">{shared.name}</th>
            <th scope="col">{shared.score}</th>
            <th scope="col">{shared.time}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {shown.map((player) => (
            <tr key={player.entryId}>
              <th scope="row">
                <bdi>{player.name}</bdi>
                <small class={player.status}>{t.status[player.status]}</small>
              </th>
              <td>{player.score === undefined ? "–" : formatNumber(player.score)}</td>
              <td>{player.seconds === undefined ? "–" : formatDuration(player.seconds)}</td>
              <td>
                <IconButton icon="close" label={t.removeName(player.name)} onClick={() => setChosen(player)} />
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
          {t.removeHelp(chosen.name)}
        </ConfirmDialog>
      )}
    </>
  );
}
