package dev.wordyard.games.store;

import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.store.GameInfo.ChallengeEntry;
import dev.wordyard.games.store.GameInfo.Label;
import dev.wordyard.games.store.GameInfo.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A game's label and outcome as one JSON attribute, with usual values left out.
 *
 * <p>An index's projection cannot be changed once it exists, but this attribute can gain fields.
 *
 * @param in the id of the game's challenge
 * @param ms the time that the game took, which only an ended game has
 */
record GameSummary(
        String type,
        Language lang,
        @OmitIfEmpty String title,
        Optional<String> fullTitle,
        Optional<Boolean> ranked,
        Optional<String> series,
        Optional<String> in,
        Optional<String> name,
        Optional<Boolean> listed,
        Optional<String> classId,
        Optional<Long> ms,
        Optional<Integer> score,
        @OmitIfEmpty boolean resigned,
        @OmitIfEmpty List<String> missed,
        Optional<String> set,
        @OmitIfEmpty int guesses,
        @OmitIfEmpty List<String> from)
        implements JsonRecord {

    static GameSummary of(GameInfo info) {
        Label label = info.label();
        Optional<ChallengeEntry> entry = label.entry();
        Optional<Outcome> outcome = info.outcome();
        return new GameSummary(
                label.type(),
                label.language(),
                label.title(),
                label.fullTitle(),
                onlyIfFalse(label.ranked()),
                label.series(),
                entry.map(ChallengeEntry::challengeId),
                entry.map(ChallengeEntry::playerName),
                entry.map(ChallengeEntry::listed).flatMap(GameSummary::onlyIfFalse),
                entry.flatMap(ChallengeEntry::classId),
                outcome.map(ended -> ended.time().toMillis()),
                outcome.map(Outcome::score),
                outcome.map(Outcome::resigned).orElse(false),
                outcome.map(Outcome::missedWords).orElse(List.of()),
                outcome.flatMap(Outcome::wordSet),
                outcome.map(Outcome::guesses).orElse(0),
                label.sources());
    }

    private static Optional<Boolean> onlyIfFalse(boolean flag) {
        return flag ? Optional.empty() : Optional.of(false);
    }

    GameInfo toInfo(String id, Optional<PlayerId> owner, Instant startedAt) {
        Optional<ChallengeEntry> entry =
                in.map(challenge -> new ChallengeEntry(challenge, name.orElseThrow(), listed.orElse(true), classId));
        Optional<Outcome> outcome = ms.map(
                time -> new Outcome(Duration.ofMillis(time), score.orElseThrow(), resigned, missed, set, guesses));
        return new GameInfo(
                id,
                new Label(type, lang, title, fullTitle, ranked.orElse(true), series, entry, from),
                owner,
                startedAt,
                outcome);
    }
}
