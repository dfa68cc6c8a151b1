package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.SchoolClass;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.store.GameInfo.Label;
import java.time.Instant;
import java.util.Optional;

/**
 * All that is stored of a challenge but its puzzle.
 *
 * @param words the title of the category, list or document that the puzzle was made from
 * @param fullWords that title without its blanks, which only an ended game may show
 * @param wordCount how many answers the puzzle has, or zero in an older challenge
 */
record ChallengeDetails(
        Optional<String> title,
        Optional<Instant> closesAt,
        Optional<Instant> closedAt,
        @OmitIfEmpty boolean hideLeaderboard,
        String id,
        Optional<String> owner,
        String source,
        long fingerprint,
        boolean shared,
        String type,
        Language language,
        String words,
        Optional<String> fullWords,
        Instant created,
        Optional<Timing> timing,
        @OmitIfEmpty int wordCount)
        implements JsonRecord {
    /** A daily puzzle stays open, as part of the archive. */
    boolean isClosed(Instant now) {
        return ChallengeIds.dayOf(id).isEmpty() && settings().isClosed(now);
    }

    ChallengeSettings settings() {
        return new ChallengeSettings(title, closesAt, closedAt, hideLeaderboard, timing.orElse(Timing.ANY));
    }

    Optional<String> classId() {
        return owner.map(PlayerId::new).flatMap(SchoolClass::idOf);
    }

    Challenge with(String puzzle, Optional<String> spareClues) {
        return new Challenge(
                id,
                owner.map(PlayerId::new),
                new Challenge.Origin(source, fingerprint, shared),
                Label.of(type, language, words).withFullTitle(fullWords),
                puzzle,
                spareClues,
                wordCount,
                created,
                settings());
    }
}
