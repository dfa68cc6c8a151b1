import { useLocation } from "preact-iso";
import { t } from "#text/challenges";
import { api, at, body, useAction } from "../api";
import { Button, ErrorNotice } from "../ui";
import { GAMES, type GameType, gameLink, nameOf } from "./games";

/** Unranked games with the words of a challenge that the player has ended. */
export function Practise({ challengeId, type }: { challengeId: string; type: GameType }) {
  const { route } = useLocation();
  const starting = useAction();
  const listGames = GAMES.filter((game) => game.playsLists);
  const offersOthers = listGames.some((game) => game.type === type && !game.oneWord);

  async function start(chosen?: GameType) {
    const game = await body(api.POST("/api/challenges/{id}/practice", { ...at(challengeId), body: { type: chosen } }));
    route(gameLink(chosen ?? type, `id=${game.id}`));
  }

  return (
    <fieldset class="field">
      <legend>{t.practise}</legend>
      <div class="row">
        {(offersOthers ? listGames.map((game) => game.type) : [undefined]).map((each) => (
          <Button key={each} onClick={() => starting.busy || starting.run(() => start(each))}>
            {nameOf(each ?? type)}
          </Button>
        ))}
      </div>
      <ErrorNotice error={starting.error} />
    </fieldset>
  );
}
