package dev.wordyard.challenges;

import dev.wordyard.engine.words.Word;
import dev.wordyard.platform.Platform;
import dev.wordyard.platform.games.Draft;
import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.games.Games;
import dev.wordyard.platform.games.Session;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameInfo.ChallengeEntry;
import dev.wordyard.platform.store.GameInfo.Label;
import dev.wordyard.platform.store.GameInfo.Outcome;
import dev.wordyard.platform.store.GameStore;
import dev.wordyard.platform.store.Retries;
import dev.wordyard.platform.store.StoredGame;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Players' games in challenges. Each is an ordinary game, whose label enters it in the challenge's index. */
final class Attempts {
    private final GameKinds kinds;
    private final Games games;
    private final GameStore store;
    private final Clock clock;

    Attempts(Platform platform, GameKinds kinds) {
        this.kinds = kinds;
        this.games = platform.games(kinds);
        this.store = platform.gameStore();
        this.clock = platform.clock();
    }

    Optional<StoredGame> find(Challenge challenge, PlayerId player) {
        return store.find(challenge.gameIdOf(player));
    }

    /** The player's game, which the first call starts. Later calls give it back, even once the challenge is closed. */
    Session<?, ?> join(Challenge challenge, PlayerId player, Fields body) {
        return find(challenge, player)
                .<Session<?, ?>>map(games::open)
                .orElseGet(() -> start(challenge, player, Names.of(body.get("name"))));
    }

    private Session<?, ?> start(Challenge challenge, PlayerId player, String name) {
        if (challenge.terms().isClosed(clock.instant())) {
            throw ApiException.badRequest("challenge_closed", "This challenge is closed to new players.");
        }
        // Whoever set the puzzle can read its answers in the results, so their own try counts for nothing.
        boolean counts = !challenge.isOwnedBy(player);
        Label label = challenge.label().entered(new ChallengeEntry(challenge.id(), name, counts));
        Draft<?, ?> draft = kinds.restore(counts ? label : label.unranked(), challenge.puzzle());
        return games.startOnce(challenge.gameIdOf(player), player, draft);
    }

    /** Makes a finished game its player's attempt at the challenge that was made from it. */
    void enter(Session<?, ?> finished, ChallengeEntry entry) {
        List<String> missed =
                finished.game().missedWords().stream().map(Word::display).toList();
        Outcome ended = finished.info().outcome().orElseThrow();
        Outcome outcome = new Outcome(ended.time(), ended.score(), ended.resigned(), missed);
        amend(
                finished.info().id(),
                info -> info.inChallenge()
                        ? info
                        : info.with(info.label().entered(entry)).with(outcome));
    }

    /** Takes a game and its name out of the results. The game stays, as a tombstone that bars a second attempt. */
    void remove(Challenge challenge, String gameId) {
        boolean entered = store.find(gameId)
                .flatMap(game -> game.info().challengeId())
                .filter(challenge.id()::equals)
                .isPresent();
        if (!entered) {
            throw ApiException.notFound("entry");
        }
        ChallengeEntry tombstone = new ChallengeEntry(challenge.id(), "", false);
        amend(gameId, info -> info.with(info.label().entered(tombstone)));
    }

    /** Changes what is known about a game without losing a move that is made at the same moment. */
    private void amend(String gameId, UnaryOperator<GameInfo> change) {
        Retries.until(() -> {
            StoredGame game = store.find(gameId).orElseThrow(() -> ApiException.notFound("game"));
            GameInfo changed = change.apply(game.info());
            boolean kept =
                    changed.equals(game.info()) || store.replace(game.next(changed, game.state(), game.receipts()));
            return kept ? Optional.of(changed) : Optional.empty();
        });
    }
}
