package dev.wordyard.games.catalog;

import dev.wordyard.content.ClueBanks;
import dev.wordyard.engine.words.WordBanks;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.crossword.CrosswordKind;
import dev.wordyard.games.hangman.HangmanKind;
import dev.wordyard.games.recall.RecallKind;
import dev.wordyard.games.wordle.WordleKind;
import dev.wordyard.games.wordsearch.WordSearchKind;
import dev.wordyard.games.wrdler.WrdlerKind;
import java.util.List;

/** The one list of games. */
public final class GameCatalog {
    private GameCatalog() {}

    /** For a function that makes no game from a document or a clue bank, and so carries neither a language model nor a bank. */
    public static GameKinds of(WordBanks banks) {
        return of(banks, HangmanKind.Documents.NONE, ClueBanks.NONE);
    }

    public static GameKinds of(WordBanks banks, HangmanKind.Documents documents, ClueBanks clues) {
        return new GameKinds(List.of(
                new WordSearchKind(),
                new CrosswordKind(clues),
                new WrdlerKind(),
                new WordleKind(banks),
                new HangmanKind(documents),
                new RecallKind()));
    }
}
