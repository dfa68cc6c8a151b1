package dev.wordyard.challenges.roster;

import dev.wordyard.core.Digest;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.lambda.PlayerTokens;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A pupil on a roster.
 *
 * @param players the ids that the pupil's codes have played as, the present one first
 */
public record Pupil(String id, String name, Optional<String> externalId, String code, List<String> players)
        implements JsonRecord {
    private static final int PLAYERS_KEPT = 20;
    private static final int ID_LENGTH = 8;

    /** What a teacher says of a pupil. */
    public record Details(String name, Optional<String> externalId) {}

    /** The seed makes the id, so that a repeated request makes the same pupil. */
    static Pupil of(String classId, String seed, Details details) {
        return new Pupil(
                        Digest.of(seed).id().substring(0, ID_LENGTH),
                        details.name(),
                        details.externalId(),
                        "",
                        List.of())
                .withNewCode(classId);
    }

    Pupil withNewCode(String classId) {
        String fresh = Codes.draw();
        String player = PlayerTokens.playerOf(Codes.tokenOf(classId, fresh))
                .orElseThrow()
                .value();
        return new Pupil(
                id,
                name,
                externalId,
                fresh,
                Stream.concat(Stream.of(player), players.stream())
                        .limit(PLAYERS_KEPT)
                        .toList());
    }

    public Pupil with(Details details) {
        return new Pupil(id, details.name(), details.externalId(), code, players);
    }

    public PlayerId player() {
        return new PlayerId(players.get(0));
    }

    public List<PlayerId> everyPlayer() {
        return players.stream().map(PlayerId::new).toList();
    }
}
