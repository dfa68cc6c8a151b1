package dev.wordyard.platform;

import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.games.crossword.CrosswordKind;
import dev.wordyard.platform.games.wordle.WordleKind;
import dev.wordyard.platform.games.wordsearch.WordSearchKind;
import dev.wordyard.platform.games.wrdler.WrdlerKind;
import dev.wordyard.platform.runtime.ConfiguredBanks;
import dev.wordyard.platform.runtime.Settings;
import java.util.List;

/** The list of games. Hangman is not in it, since it has routes of its own. */
public final class GameCatalog {
    private GameCatalog() {}

    /** Those that are played under /api/game. */
    public static GameKinds underApiGame(Settings settings) {
        return new GameKinds(List.of(
                new WordSearchKind(),
                new CrosswordKind(),
                new WrdlerKind(),
                new WordleKind(ConfiguredBanks.from(settings))));
    }
}
