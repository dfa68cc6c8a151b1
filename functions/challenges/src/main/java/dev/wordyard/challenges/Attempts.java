package dev.wordyard.challenges;

import dev.wordyard.core.Caller;
import dev.wordyard.core.Digest;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.MoveKey;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.words.Word;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.Games;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.ChallengeEntry;
import dev.wordyard.games.store.GameInfo.Label;
import dev.wordyard.games.store.GameInfo.Outcome;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.games.store.StoredGame;
import dev.wordyard.games.store.TotalsStore;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;

/** Players' games in challenges. Each is an ordinary game, whose label enters it in the challenge's index. */
final class Attempts {
    private final GameKinds kinds;
    private final Games games;
    private final GameStore store;
    private final TotalsStore totals;
    private final Clock clock;

    Attempts(Database database, Clock clock, GameKinds kinds) {
        this.kinds = kinds;
        this.games = new Games(database, kinds, clock);
        this.store = new GameStore(database, clock);
        this.totals = new TotalsStore(database, clock);
        this.clock = clock;
    }

    Optional<StoredGame> find(Participant participant) {
        return store.find(participant.gameId());
    }

    /** Ended games from best to worst, then those in progress. */
    List<GameInfo> entries(Challenge challenge) {
        return challenge
                .classId()
                .map(classId -> store.assignmentEntries(classId, challenge.id()))
                .orElseGet(() -> store.entries(challenge.id()))
                .toList();
    }

    /** The player's game, which the first call starts. Later calls give it back, even once the challenge is closed. */
    Session<?, ?> join(Participant participant, Fields body) {
        Optional<StoredGame> earlier = find(participant.requireAdmitted());
        if (earlier.isEmpty()) {
            return start(participant, participant.nameIn(body), Days.zoneIn(body));
        }
        GameInfo info = earlier.get().info();
        if (info.isErased()) {
            throw new Refusal(ErrorCode.ATTEMPT_USED, "You have had your attempt at this challenge, and deleted it.");
        }
        // It was begun so shortly before its pupil got a new code that the history index did not have it yet.
        if (!info.owner().equals(Optional.of(participant.player()))) {
            store.amend(info.id(), game -> game.with(participant.player()));
        }
        return games.open(earlier.get());
    }

    private Session<?, ?> start(Participant participant, String name, Optional<ZoneOffset> zone) {
        Challenge challenge = participant.challenge();
        requireOpen(challenge);
        if (!participant.manages()
                && challenge
                        .settings()
                        .timing()
                        .untilStart(clock.instant())
                        .filter(Duration::isZero)
                        .isEmpty()) {
            throw new Refusal(ErrorCode.LESSON_NOT_STARTED, "This lesson has not started yet.");
        }
        // Whoever set the puzzle can read its answers in the results, so their own try counts for nothing.
        // Nor does a daily puzzle's once its day is over.
        boolean counts = !participant.manages()
                && challenge
                        .day()
                        .filter(day -> Days.isOver(day, clock.instant(), zone))
                        .isEmpty();
        Label label = challenge
                .label()
                .entered(new ChallengeEntry(
                        challenge.id(), name, counts, challenge.classId().filter(id -> counts)));
        return games.startOnce(
                participant.gameId(),
                participant.player(),
                kinds.restore(counts ? label : label.unranked(), challenge.puzzle()));
    }

    void requireOpen(Challenge challenge) {
        if (challenge.details().isClosed(clock.instant())) {
            throw new Refusal(ErrorCode.CHALLENGE_CLOSED, "This challenge is closed to new players.");
        }
    }

    /** Makes a finished game its player's attempt at the challenge that was made from it. */
    void enter(Session<?, ?> finished, ChallengeEntry entry) {
        List<String> missed =
                finished.game().missedWords().stream().map(Word::display).toList();
        Outcome outcome = finished.info().outcome().orElseThrow().withMissedWords(missed);
        store.amend(
                finished.info().id(),
                info -> info.inChallenge()
                        ? info
                        : info.with(info.label().entered(entry)).with(outcome));
    }

    /** Ends games in progress as they stand, until the time is up. False when some are left. */
    boolean endAll(Challenge challenge, TimeLimit limit) {
        return limit.forEach(
                entries(challenge).stream().filter(game -> game.outcome().isEmpty()),
                game -> games.resign(
                        new Caller(game.owner()), game.id(), MoveKey.of(Optional.empty(), Digest.of("end"))));
    }

    /**
     * Takes a game out of the results. In an open challenge it stays, nameless, and bars a second attempt. In an
     * assignment it is deleted, which gives its pupil another.
     */
    void remove(Challenge challenge, String gameId) {
        GameInfo game = store.find(gameId)
                .map(StoredGame::info)
                .filter(info -> info.challengeId().equals(Optional.of(challenge.id())))
                .orElseThrow(() -> Refusal.notFound(ErrorCode.ENTRY_NOT_FOUND));
        if (challenge.classId().isPresent()) {
            store.delete(gameId);
            game.owner().ifPresent(totals::deleteAll);
        } else {
            store.unlist(game);
        }
    }
}
