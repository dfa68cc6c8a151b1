import { api, at, body } from "../../api";

export async function endGames(challengeId: string): Promise<void> {
  const { done } = await body(api.POST("/api/challenges/{id}/end-games", at(challengeId)));
  if (!done) await endGames(challengeId);
}
