package dev.wordyard.challenges;

import dev.wordyard.clues.ShippedClues;
import dev.wordyard.content.ConfiguredBanks;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBanks;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.catalog.GameCatalog;
import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.lambda.Platform;
import dev.wordyard.lambda.Rehearsal;
import dev.wordyard.lambda.Route;
import dev.wordyard.terms.HangmanDocuments;
import dev.wordyard.terms.TermFinder;
import java.util.List;
import java.util.stream.Stream;

/** Challenges, daily puzzles, classes and a player's own record, for every kind of game alike. */
public final class ChallengesHandler extends ApiFunction {
    private final WordBanks banks;

    public ChallengesHandler() {
        this(Platform.fromEnvironment());
    }

    public ChallengesHandler(Platform platform) {
        super(platform);
        this.banks = ConfiguredBanks.from(platform.settings());
    }

    @Override
    protected List<Route> routes(Platform platform) {
        TermFinder finder = new TermFinder(platform.settings(), platform.database(), platform.clock(), platform.log());
        GameKinds kinds = GameCatalog.of(
                banks, new HangmanDocuments(platform.database(), platform.clock(), finder), ShippedClues::find);
        Services services = Services.of(platform.database(), platform.clock(), kinds, finder);
        return Stream.of(
                        new ChallengeRoutes(services).routes(),
                        new ManagerRoutes(services).routes(),
                        new RosterRoutes(services).routes(),
                        new AssignmentRoutes(services).routes(),
                        new PlayerRoutes(services).routes())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        for (String type : GameCatalog.of(banks).types()) {
            for (Language language : Language.values()) {
                String daily = rehearsal.create("GET", "/api/daily?type=" + type + "&language=" + language.code(), "");
                rehearsal.send("POST", "/api/challenges/" + daily + "/join", "{\"name\": \"Ada\"}");
            }
        }
        String challenge = "/api/challenges/" + rehearsal.create("POST", "/api/challenges", "{}");
        rehearsal.send("GET", challenge + "/results", "");
        rehearsal.send("GET", challenge + "/results?format=csv", "");
        rehearsal.send("GET", "/api/players/me", "");
        String schoolClass = "/api/classes/"
                + rehearsal.create("POST", "/api/classes", "{\"name\": \"4B\", \"pupils\": [{\"name\": \"Ada\"}]}");
        rehearsal.send("POST", schoolClass + "/assignments", "{}");
        rehearsal.send("GET", schoolClass + "/gradebook?format=csv", "");
    }
}
