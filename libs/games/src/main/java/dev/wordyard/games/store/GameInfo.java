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
     * @param fullTitle the title as it is shown once the game is over, if until then it has blanks for answers
     * @param ranked false when the player could know the answers, as with a given seed or a second attempt
     * @param series the id of the first attempt at the same puzzle, when this is a later one
     * @param sources the keys of the lists, documents and categories whose study records it feeds
     */
    public record Label(
            String type,
            Language language,
            String title,
            Optional<String> fullTitle,
            boolean ranked,
            Optional<String> series,
            Optional<ChallengeEntry> entry,
            List<String> sources) {

        public static Label of(String type, Language language, String title) {
            return new Label(
                    type, language, title, Optional.empty(), true, Optional.empty(), Optional.empty(), List.of());
        }

        public Label withFullTitle(Optional<String> full) {
            return new Label(
                    type, language, title, full.filter(shown -> !shown.equals(title)), ranked, series, entry, sources);
        }

        public Label unranked() {
            return new Label(type, language, title, fullTitle, false, series, entry, sources);
        }

        public Label inSeries(String firstGameId) {
            return new Label(type, language, title, fullTitle, ranked, Optional.of(firstGameId), entry, sources);
        }

        public Label entered(ChallengeEntry newEntry) {
            return new Label(type, language, title, fullTitle, ranked, series, Optional.of(newEntry), sources);
        }

        public Label from(List<String> newSources) {
            return new Label(type, language, title, fullTitle, ranked, series, entry, newSources);
        }
    }

    /**
     * A game's part in a challenge. One that is not listed stays out of the results, and still bars a second attempt.
     *
     * @param classId set for an assignment, whose entries are indexed with the rest of their class's
     */
    public record ChallengeEntry(String challengeId, String playerName, boolean listed, Optional<String> classId) {
        /** What the id of a daily puzzle, and of no other challenge, begins with. */
        public static final String DAILY_PREFIX = "0";

        public boolean isDaily() {
            return challengeId.startsWith(DAILY_PREFIX);
        }

        public ChallengeEntry(String challengeId, String playerName, boolean listed) {
            this(challengeId, playerName, listed, Optional.empty());
        }
    }

    /**
     * How a game ended.
     *
     * @param missedWords kept for a challenge's results, and empty in any other game
     * @param wordSet the same for games with the same words, in kinds that compare such games
     * @param guesses how many rows were played, in kinds that count them; otherwise zero
     */
    public record Outcome(
            Duration time,
            int score,
            boolean resigned,
            List<String> missedWords,
            Optional<String> wordSet,
            int guesses) {
        public Outcome(Duration time, int score, boolean resigned, List<String> missedWords) {
            this(time, score, resigned, missedWords, Optional.empty(), 0);
        }

        public Outcome withMissedWords(List<String> words) {
            return new Outcome(time, score, resigned, words, wordSet, guesses);
        }

        public Outcome withWordSet(String key) {
            return new Outcome(time, score, resigned, missedWords, Optional.of(key), guesses);
        }

        public Outcome withGuesses(int count) {
            return new Outcome(time, score, resigned, missedWords, wordSet, count);
        }
    }

    /** The title that the player may see now. */
    public String title() {
        return label.fullTitle().filter(full -> outcome.isPresent()).orElse(label.title());
    }

    /** Whether this is all that remains of a challenge's entry after its player deleted their data. */
    public boolean isErased() {
        return inChallenge() && owner.isEmpty();
    }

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

    public GameInfo with(PlayerId newOwner) {
        return new GameInfo(id, label, Optional.of(newOwner), startedAt, outcome);
    }

    public GameInfo with(Label newLabel) {
        return new GameInfo(id, newLabel, owner, startedAt, outcome);
    }

    public GameInfo with(Outcome newOutcome) {
        return new GameInfo(id, label, owner, startedAt, Optional.of(newOutcome));
    }
}
