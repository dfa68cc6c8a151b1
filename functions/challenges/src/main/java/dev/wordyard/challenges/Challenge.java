package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.Pupil;
import dev.wordyard.challenges.roster.SchoolClass;
import dev.wordyard.content.WordSource;
import dev.wordyard.core.Creation;
import dev.wordyard.core.Digest;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Json;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.store.GameInfo.Label;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * One puzzle, which everyone who joins plays from its start.
 *
 * @param owner empty for a daily puzzle, and the class for an assignment
 * @param puzzle the unplayed game in its stored form. It holds the answers, so no reply may carry it
 * @param spareClues {@link SpareClues} in their stored form, which joining and polling never need to parse
 */
record Challenge(
        String id,
        Optional<PlayerId> owner,
        Origin origin,
        Label label,
        String puzzle,
        Optional<String> spareClues,
        int wordCount,
        Instant createdAt,
        ChallengeSettings settings) {

    /**
     * What a challenge came from, by which a repeated request knows it again.
     *
     * @param source the id of the shared game or of the request's {@link Creation}, or a daily puzzle's date
     * @param shared whether the source is a game, which is then the owner's attempt
     */
    record Origin(String source, long fingerprint, boolean shared) {}

    static Challenge of(
            String id,
            Optional<PlayerId> owner,
            Origin origin,
            ChallengeSettings settings,
            Draft<?, ?> draft,
            Optional<WordSource> source,
            Clock clock) {
        return new Challenge(
                id,
                owner,
                origin,
                draft.label(),
                draft.state(),
                source.flatMap(words -> SpareClues.of(draft.entries(), words)).map(Json::write),
                draft.entries().size(),
                Instant.ofEpochMilli(clock.millis()),
                settings);
    }

    /** The puzzle's answers, with every clue that is known for them. */
    List<Entry> entries(GameKinds kinds) {
        List<Entry> entries = kinds.restore(label, puzzle).entries();
        return spareClues
                .map(stored -> Json.read(stored, SpareClues.class).addedTo(entries))
                .orElse(entries);
    }

    boolean isOwnedBy(PlayerId player) {
        return owner.equals(Optional.of(player));
    }

    Optional<String> classId() {
        return owner.flatMap(SchoolClass::idOf);
    }

    /** A pupil's game keeps its id when the pupil gets a new code. */
    static String gameIdOf(String challengeId, Pupil pupil) {
        return Digest.of("assignment", challengeId, pupil.id()).id();
    }

    /** The id of the one game that a player can have here, whether or not it exists yet. */
    String gameIdOf(PlayerId player) {
        return origin.shared() && isOwnedBy(player) ? origin.source() : entryIdOf(id, player);
    }

    static String entryIdOf(String challengeId, PlayerId player) {
        return Digest.of("entry", challengeId, player.value()).id();
    }

    Optional<LocalDate> day() {
        return ChallengeIds.dayOf(id);
    }

    Challenge with(ChallengeSettings changed) {
        return new Challenge(id, owner, origin, label, puzzle, spareClues, wordCount, createdAt, changed);
    }

    ChallengeDetails details() {
        return new ChallengeDetails(
                settings.title(),
                settings.closesAt(),
                settings.closedAt(),
                settings.hideLeaderboard(),
                id,
                owner.map(PlayerId::value),
                origin.source(),
                origin.fingerprint(),
                origin.shared(),
                label.type(),
                label.language(),
                label.title(),
                label.fullTitle(),
                createdAt,
                Optional.of(settings.timing()).filter(timing -> !timing.equals(Timing.ANY)),
                wordCount);
    }
}
