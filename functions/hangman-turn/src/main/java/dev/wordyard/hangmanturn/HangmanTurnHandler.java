package dev.wordyard.hangmanturn;

import dev.wordyard.content.WordSources;
import dev.wordyard.core.Creation;
import dev.wordyard.core.json.Json;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBanks;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.Games;
import dev.wordyard.games.SampleGame;
import dev.wordyard.games.catalog.GameCatalog;
import dev.wordyard.games.hangman.HangmanKind;
import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.lambda.Platform;
import dev.wordyard.lambda.Rehearsal;
import dev.wordyard.lambda.Route;
import java.util.List;

/** Shows, plays and replays hangman games. They are made in the new-game function, which can read documents. */
public final class HangmanTurnHandler extends ApiFunction {
    private final GameKinds kinds = GameCatalog.of(WordBanks.shipped()).only(HangmanKind.TYPE);

    public HangmanTurnHandler() {
        this(Platform.fromEnvironment());
    }

    public HangmanTurnHandler(Platform platform) {
        super(platform);
    }

    @Override
    protected List<Route> routes(Platform platform) {
        return new HangmanRoutes(platform, kinds).routes();
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        Platform platform = rehearsal.platform();
        WordSources sources = new WordSources(platform.database(), platform.clock());
        Draft<?, ?> sample = SampleGame.of(kinds.named(HangmanKind.TYPE), Language.DEFAULT, sources)
                .draft();
        Games games = new Games(platform.database(), kinds, platform.clock());
        String game = "/api/hangman/"
                + games.start(rehearsal.caller(), Creation.unkeyed(), () -> sample)
                        .info()
                        .id();
        rehearsal.send("GET", game, "");
        sample.sampleMoves().forEach(move -> rehearsal.send("POST", game + "/" + move.verb(), Json.write(move.body())));
        rehearsal.send("POST", game + "/submit", "");
        rehearsal.send("POST", game + "/replay", "");
        rehearsal.send("GET", "/api/hangman/recent", "");
    }
}
