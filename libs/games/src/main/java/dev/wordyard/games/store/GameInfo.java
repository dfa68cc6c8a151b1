package dev.wordyard.games.store;

import dev.wordyard.core.PlayerId;
import dev.wordyard.engine.words.Language;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * What every game has, whatever its type, and all that the two indexes hold of it.
 *
 * <p>It changes only with the move that ends the game, so no other move writes to an index.
 */
public record GameInfo(String id, Label label, Optional<PlayerId> owner, Instant startedAt, Optional<Outcome> outcome) {
    /**
     * What kind of game this is, and what it counts towards.
     *
     * @param title the category, list or document that it was made from, or empty
     * @param ranked false when the player could know the answers, as with a given seed or a second attempt
     * @param series the id of the first attempt at the same puzzle, when this is a later one
     */
    public record Label(
            String type,
            Language language,
            String title,
            boolean ranked,
            Optional<String> series,
            Optional<ChallengeEntry> entry) {

        public static Label of(String type, Language language, String title) {
            return new Label(type, language, title, true, Optional.empty(), Optional.empty());
        }

        public Label unranked() {
            return new Label(type, language, title, false, series, entry);
        }

        public Label inSeries(String firstGameId) {
            return new Label(type, language, title, ranked, Optional.of(firstGameId), entry);
        }

        public Label entered(ChallengeEntry newEntry) {
            return new Label(type, language, title, ranked, series, Optional.of(newEntry));
        }
    }

    /** A game's part in a challenge. One that is not listed stays out of the results, and still bars a second attempt. */
    public record ChallengeEntry(String challengeId, String playerName, boolean listed) {}

    /** How a game ended. The missed words are kept for a challenge's results, and are empty in any other game. */
    public record Outcome(Duration time, int score, boolean resigned, List<String> missedWords) {}

    public Optional<Instant> completedAt() {
        return outcome.map(ended -> startedAt.plus(ended.time()));
    }

    /** As the views of games show it. */
    public String status() {
        return outcome.isPresent() ? "completed" : "in_progress";
    }

    public Optional<String> challengeId() {
        return label.entry().map(ChallengeEntry::challengeId);
    }

    public boolean inChallenge() {
        return label.entry().isPresent();
    }

    public GameInfo with(Label newLabel) {
        return new GameInfo(id, newLabel, owner, startedAt, outcome);
    }

    public GameInfo with(Outcome newOutcome) {
        return new GameInfo(id, label, owner, startedAt, Optional.of(newOutcome));
    }
}
