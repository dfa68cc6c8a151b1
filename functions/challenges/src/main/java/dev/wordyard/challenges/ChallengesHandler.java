package dev.wordyard.challenges;

import dev.wordyard.engine.words.Language;
import dev.wordyard.extraction.HangmanDocuments;
import dev.wordyard.platform.ApiFunction;
import dev.wordyard.platform.Platform;
import dev.wordyard.platform.Rehearsal;
import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.games.HangmanKind;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.Response;
import dev.wordyard.platform.http.Route;
import java.util.List;
import java.util.stream.Stream;

/** Challenges, daily puzzles and a player's own record, for every kind of game alike. */
public final class ChallengesHandler extends ApiFunction {
    private final GameKinds kinds;
    private final ChallengeRoutes challenges;
    private final PlayerRoutes players;

    public ChallengesHandler() {
        this(Platform.fromEnvironment());
    }

    public ChallengesHandler(Platform platform) {
        super(platform);
        this.kinds = GameKinds.underApiGame(platform.settings()).and(new HangmanKind(new HangmanDocuments(platform)));
        ChallengeStore store = new ChallengeStore(platform.database());
        this.challenges = new ChallengeRoutes(platform, kinds, store);
        this.players = new PlayerRoutes(platform, kinds, store);
    }

    @Override
    protected List<Route> routes() {
        return Stream.concat(challenges.all().stream(), players.all().stream()).toList();
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        for (String type : kinds.types()) {
            for (Language language : Language.values()) {
                Response daily = rehearsal.send("GET", "/api/daily?type=" + type + "&language=" + language.code(), "");
                rehearsal.send("POST", pathOf(daily) + "/join", "{\"name\": \"Ada\"}");
            }
        }
        String challenge = pathOf(rehearsal.send("POST", "/api/challenges", "{}"));
        rehearsal.send("GET", challenge + "/results", "");
        rehearsal.send("GET", challenge + "/results?format=csv", "");
        rehearsal.send("GET", "/api/players/me", "");
    }

    private static String pathOf(Response challenge) {
        return "/api/challenges/" + Json.read(challenge.body()).get("id").text();
    }
}
