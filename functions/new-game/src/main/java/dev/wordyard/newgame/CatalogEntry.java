package dev.wordyard.newgame;

import dev.wordyard.content.WordSources;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameOption;
import dev.wordyard.games.SampleGame;
import dev.wordyard.games.SampleMove;
import java.util.List;
import java.util.Map;

/**
 * A kind of game as the API describes it.
 *
 * @param newPath where a game is made
 * @param gamePath where it is then played: its id and a move's verb follow
 */
record CatalogEntry(
        String type, String page, String newPath, String gamePath, List<GameOption.Description> options, Sample sample)
        implements JsonRecord {
    record Sample(Map<String, Object> options, List<SampleMove> moves) implements JsonRecord {}

    static CatalogEntry of(GameKind<?, ?> kind, Language language, WordSources sources) {
        SampleGame sample = SampleGame.of(kind, language, sources);
        return new CatalogEntry(
                kind.type(),
                language.pathPrefix() + kind.page(),
                newPathOf(kind),
                kind.hasOwnRoutes() ? newPathOf(kind) : "/api/game",
                kind.options().stream().map(GameOption::description).toList(),
                new Sample(sample.options(), sample.draft().sampleMoves()));
    }

    static String newPathOf(GameKind<?, ?> kind) {
        return kind.hasOwnRoutes() ? "/api/" + kind.type() : "/api/game/new";
    }
}
