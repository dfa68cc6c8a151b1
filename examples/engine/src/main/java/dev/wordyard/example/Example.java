package dev.wordyard.example;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.solver.Deadline;
import dev.wordyard.engine.solver.Matches;
import dev.wordyard.engine.solver.Solver;
import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.words.WordBanks;
import dev.wordyard.engine.wordsearch.Directions;
import dev.wordyard.engine.wordsearch.WordSearch;
import dev.wordyard.engine.wordsearch.WordSearchGenerator;
import dev.wordyard.engine.wordsearch.WordSearchMove;
import java.util.List;
import java.util.stream.Stream;

/** Makes and plays a word search, then asks the Wordle solver for the best guess. */
public final class Example {
    private Example() {}

    public static void main(String[] arguments) {
        WordSearch game = wordSearch();
        game.puzzle().grid().rows().forEach(System.out::println);
        System.out.println("Still hidden: " + game.missedWords());
        System.out.println("Best guess: " + bestGuess());
    }

    static WordSearch wordSearch() {
        List<Word> words =
                Stream.of("otter", "heron", "water vole").map(Word::of).toList();
        Directions everyWay = new Directions(true, true);
        WordSearch game = WordSearch.start(WordSearchGenerator.draw(words, 3, 9, everyWay, SeededRandom.of(42)));
        return game.play(new WordSearchMove.Spell(Word.of("heron"))).orThrow();
    }

    static String bestGuess() {
        Solver solver = Solver.of(WordBanks.shipped().find(Language.ENGLISH, 5).orElseThrow());
        Matches matches = solver.matches(List.of(new Row("crane", "xxggg"), new Row("slate", "xggxg")));
        return solver.bestGuess(matches, false, Deadline.NEVER).orElseThrow().word();
    }
}
