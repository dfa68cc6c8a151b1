package dev.wordyard.newgame;

import dev.wordyard.clues.ShippedClues;
import dev.wordyard.content.WordSources;
import dev.wordyard.core.Caller;
import dev.wordyard.core.Creation;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBanks;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.Games;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.catalog.GameCatalog;
import dev.wordyard.lambda.Platform;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import dev.wordyard.study.DocumentTerms;
import dev.wordyard.study.StudiedGames;
import dev.wordyard.terms.HangmanDocuments;
import dev.wordyard.terms.TermFinder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Lists the kinds of game and starts games. */
final class NewGameRoutes {
    private final GameKinds kinds;
    private final Games games;
    private final StudiedGames studied;
    private final WordSources sources;
    // Making an entry's sample takes a search.
    private final Map<Language, List<CatalogEntry>> catalogs = new ConcurrentHashMap<>();

    NewGameRoutes(Platform platform, WordBanks banks) {
        TermFinder finder = new TermFinder(platform.settings(), platform.database(), platform.clock(), platform.log());
        this.kinds = GameCatalog.of(
                banks, new HangmanDocuments(platform.database(), platform.clock(), finder), ShippedClues::find);
        this.studied = new StudiedGames(
                platform.database(),
                platform.clock(),
                kinds,
                new DocumentTerms(platform.database(), platform.clock(), finder));
        this.games = new Games(platform.database(), kinds, platform.clock());
        this.sources = new WordSources(platform.database(), platform.clock());
    }

    List<Route> routes() {
        List<Route> routes = new ArrayList<>(List.of(
                Route.get(
                                "/api/games",
                                request -> Response.json(
                                        catalogs.computeIfAbsent(request.query().language(), this::catalog)))
                        .cachedFor(Duration.ofMinutes(5)),
                Route.post("/api/game/new", request -> start(kinds.withSharedRoutes(), request))
                        .takingAFile()));
        kinds.all().stream().filter(GameKind::hasOwnRoutes).map(this::ownRoute).forEach(routes::add);
        return routes;
    }

    private List<CatalogEntry> catalog(Language language) {
        return kinds.all().stream()
                .map(kind -> CatalogEntry.of(kind, language, sources))
                .toList();
    }

    /** Unlike the shared route, it needs a token. */
    private Route ownRoute(GameKind<?, ?> kind) {
        return Route.post(CatalogEntry.newPathOf(kind), request -> {
            request.caller().requirePlayer();
            return start(kinds.only(kind.type()), request);
        });
    }

    private Response start(GameKinds offered, Request request) {
        Caller caller = request.caller();
        Creation creation = request.creation();
        return Response.json(games.start(
                        caller,
                        creation,
                        () -> studied.draft(
                                offered.chosenIn(request.body()),
                                new NewGame(caller, request.body(), sources),
                                creation.id()))
                .view());
    }
}
