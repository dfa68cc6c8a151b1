package dev.wordyard.challenges;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Retries;
import dev.wordyard.engine.words.Word;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.Games;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.ChallengeEntry;
import dev.wordyard.games.store.GameInfo.Label;
import dev.wordyard.games.store.GameInfo.Outcome;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.games.store.StoredGame;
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

    Attempts(Database database, Clock clock, GameKinds kinds) {
        this.kinds = kinds;
        this.games = new Games(database, kinds, clock);
        this.store = new GameStore(database, clock);
        this.clock = clock;
    }

    Optional<StoredGame> find(Challenge challenge, PlayerId player) {
        return store.find(challenge.gameIdOf(player));
    }

    /** The player's game, which the first call starts. Later calls give it back, even once the challenge is closed. */
    Session<?, ?> join(Challenge challenge, PlayerId player, Fields body) {
        Optional<StoredGame> earlier = find(challenge, player);
        if (earlier.filter(game -> game.info().isErased()).isPresent()) {
            throw new Refusal(ErrorCode.ATTEMPT_USED, "You have had your attempt at this challenge, and deleted it.");
        }
        return earlier.<Session<?, ?>>map(games::open)
                .orElseGet(() -> start(challenge, player, PlayerNames.of(body.get("name"))));
    }

    private Session<?, ?> start(Challenge challenge, PlayerId player, String name) {
        if (challenge.settings().isClosed(clock.instant())) {
            throw new Refusal(ErrorCode.CHALLENGE_CLOSED, "This challenge is closed to new players.");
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
        Outcome outcome = finished.info().outcome().orElseThrow().withMissedWords(missed);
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
            throw Refusal.notFound(ErrorCode.ENTRY_NOT_FOUND);
        }
        ChallengeEntry tombstone = new ChallengeEntry(challenge.id(), "", false);
        amend(gameId, info -> info.with(info.label().entered(tombstone)));
    }

    /** Changes what is known about a game without losing a move that is made at the same moment. */
    private void amend(String gameId, UnaryOperator<GameInfo> change) {
        Retries.until(() -> {
            StoredGame game = store.find(gameId).orElseThrow(() -> Refusal.notFound(ErrorCode.GAME_NOT_FOUND));
            GameInfo changed = change.apply(game.info());
            boolean kept =
                    changed.equals(game.info()) || store.replace(game.next(changed, game.state(), game.receipts()));
            return kept ? Optional.of(changed) : Optional.empty();
        });
    }
}
