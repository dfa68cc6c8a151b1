package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.Pupil;
import dev.wordyard.challenges.roster.SchoolClass;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.games.store.StoredGame;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** One pupil's assignments in their class, the newest first, with nobody else's marks. */
record Homework(String className, String name, List<Assignment> assignments) implements JsonRecord {
    record Assignment(@Inline ChallengeView challenge, Mark result) implements JsonRecord {}

    static Homework of(SchoolClass schoolClass, Pupil pupil, Services services) {
        List<ChallengeDetails> set = services.challenges().ownedBy(schoolClass.assignmentOwner());
        Map<String, StoredGame> games = services.games()
                .findAll(set.stream()
                        .map(each -> Challenge.gameIdOf(each.id(), pupil))
                        .toList())
                .collect(Collectors.toMap(game -> game.info().challengeId().orElseThrow(), game -> game));
        Instant now = services.clock().instant();
        return new Homework(
                schoolClass.name(),
                pupil.name(),
                set.stream()
                        .map(each -> new Assignment(
                                services.view(each),
                                Optional.ofNullable(games.get(each.id()))
                                        .map(game -> Mark.of(
                                                game.info(),
                                                Optional.of(services.marks().wordsKnownToLack(game)),
                                                each,
                                                now))
                                        .orElse(Mark.NOT_STARTED)))
                        .toList());
    }
}
