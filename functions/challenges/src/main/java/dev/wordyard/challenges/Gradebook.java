package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.Pupil;
import dev.wordyard.challenges.roster.SchoolClass;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.games.store.GameInfo;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A class's pupils by its assignments, oldest first. */
record Gradebook(List<ChallengeView> assignments, List<Row> pupils, List<MissedWord> missedWords)
        implements JsonRecord {
    private static final int MOST_MISSED = 20;

    record Row(String id, String name, Optional<String> externalId, List<Mark> results, List<MissedWord> missedWords)
            implements JsonRecord {}

    /** Reads the assignments' listing, the class's part of the index, and the games still in progress. */
    static Gradebook of(SchoolClass schoolClass, Services services) {
        List<ChallengeDetails> assignments = assignmentsOf(schoolClass, services);
        Set<String> set = assignments.stream().map(ChallengeDetails::id).collect(Collectors.toSet());
        Map<PlayerId, Pupil> pupils = schoolClass.pupilsByPlayer();
        List<GameInfo> entries = services.games()
                .classEntries(schoolClass.id())
                .filter(game -> set.contains(game.challengeId().orElseThrow())
                        && game.owner().filter(pupils::containsKey).isPresent())
                .toList();
        Map<String, Integer> lacking = services.marks().wordsLacking(entries);
        Map<String, Map<String, GameInfo>> byPupil = new HashMap<>();
        entries.forEach(game -> byPupil.computeIfAbsent(
                        game.owner().map(pupils::get).orElseThrow().id(), id -> new HashMap<>())
                .put(game.challengeId().orElseThrow(), game));

        Instant now = services.clock().instant();
        List<Row> rows = new ArrayList<>();
        for (Pupil pupil : schoolClass.pupils()) {
            Map<String, GameInfo> work = byPupil.getOrDefault(pupil.id(), Map.of());
            List<Mark> marks = assignments.stream()
                    .map(assignment -> Optional.ofNullable(work.get(assignment.id()))
                            .map(game -> Mark.of(game, Optional.ofNullable(lacking.get(game.id())), assignment, now))
                            .orElse(Mark.NOT_STARTED))
                    .toList();
            rows.add(new Row(pupil.id(), pupil.name(), pupil.externalId(), marks, mostMissed(work.values().stream())));
        }
        return new Gradebook(assignments.stream().map(services::view).toList(), rows, mostMissed(entries.stream()));
    }

    static List<ChallengeDetails> assignmentsOf(SchoolClass schoolClass, Services services) {
        return services.challenges().ownedBy(schoolClass.assignmentOwner()).stream()
                .sorted(Comparator.comparing(ChallengeDetails::created).thenComparing(ChallengeDetails::id))
                .toList();
    }

    private static List<MissedWord> mostMissed(Stream<GameInfo> games) {
        return MissedWord.in(games).stream().limit(MOST_MISSED).toList();
    }
}
