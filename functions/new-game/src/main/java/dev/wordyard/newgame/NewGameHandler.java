package dev.wordyard.newgame;

import dev.wordyard.clues.ShippedClues;
import dev.wordyard.content.ConfiguredBanks;
import dev.wordyard.content.WordSources;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBanks;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.SampleGame;
import dev.wordyard.games.catalog.GameCatalog;
import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.lambda.Platform;
import dev.wordyard.lambda.PlayerTokens;
import dev.wordyard.lambda.Rehearsal;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import dev.wordyard.terms.HangmanDocuments;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Issues player tokens and starts games. */
public final class NewGameHandler extends ApiFunction {
    private record TokenView(String token) implements JsonRecord {}

    private final WordBanks banks;

    public NewGameHandler() {
        this(Platform.fromEnvironment());
    }

    public NewGameHandler(Platform platform) {
        super(platform);
        this.banks = ConfiguredBanks.from(platform.settings());
    }

    @Override
    protected List<Route> routes(Platform platform) {
        Route tokens = Route.post("/api/players", request -> Response.json(new TokenView(PlayerTokens.issue())));
        return Stream.concat(Stream.of(tokens), new NewGameRoutes(platform, banks).routes().stream())
                .toList();
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        rehearsal.send("POST", "/api/players", "");
        HangmanDocuments.warmUp();
        Stream.of(Language.values())
                .filter(language -> ShippedClues.find(language).isPresent())
                .forEach(language -> rehearsal.send(
                        "POST",
                        "/api/game/new",
                        Json.write(Map.of("type", "crossword", "style", "midi", "language", language.code()))));
        WordSources sources = new WordSources(
                rehearsal.platform().database(), rehearsal.platform().clock());
        for (GameKind<?, ?> kind : GameCatalog.of(banks).all()) {
            for (Language language : Language.values()) {
                rehearsal.send(
                        "POST",
                        CatalogEntry.newPathOf(kind),
                        Json.write(SampleGame.of(kind, language, sources).options()));
            }
        }
    }
}
