package dev.wordyard.challenges;

import dev.wordyard.engine.words.Language;
import dev.wordyard.extraction.HangmanDocuments;
import dev.wordyard.platform.ApiFunction;
import dev.wordyard.platform.GameCatalog;
import dev.wordyard.platform.Platform;
import dev.wordyard.platform.Rehearsal;
import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.games.hangman.HangmanKind;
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
        this.kinds = GameCatalog.underApiGame(platform.settings()).and(new HangmanKind(new HangmanDocuments(platform)));
        ChallengeStore store = new ChallengeStore(platform.database());
        this.challenges = new ChallengeRoutes(platform, kinds, store);
        this.players = new PlayerRoutes(platform, kinds, store);
    }

    @Override
    protected List<Route> routes() {
        return Stream.concat(challenges.routes().stream(), players.routes().stream())
                .toList();
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        for (String type : kinds.types()) {
            for (Language language : Language.values()) {
                String daily = rehearsal.create("GET", "/api/daily?type=" + type + "&language=" + language.code(), "");
                rehearsal.send("POST", "/api/challenges/" + daily + "/join", "{\"name\": \"Ada\"}");
            }
        }
        String challenge = "/api/challenges/" + rehearsal.create("POST", "/api/challenges", "{}");
        rehearsal.send("GET", challenge + "/results", "");
        rehearsal.send("GET", challenge + "/results?format=csv", "");
        rehearsal.send("GET", "/api/players/me", "");
    }
}
