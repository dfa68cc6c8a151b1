package dev.wordyard.games.wordsearch;

import dev.wordyard.content.RulesForm;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wordsearch.HiddenWord;
import dev.wordyard.engine.wordsearch.WordSearch;
import dev.wordyard.engine.wordsearch.WordSearchPuzzle;
import dev.wordyard.games.LeftOutForm;
import dev.wordyard.games.PlaceForm;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A word search as it is stored, terse enough for a default one to stay within 1 KB in any language.
 *
 * <pre>{"grid":"TIGER…","words":["0 0 E tiger",…],"found":["3","0 7 4 N"],"hinted":[2]}</pre>
 *
 * A word is its row, column, direction and display form. A find is the word's index, followed by a place only when the
 * player found it somewhere else, such as inside a longer word.
 */
record WordSearchForm(
        String grid,
        List<String> words,
        List<String> found,
        @OmitIfEmpty List<Integer> hinted,
        @OmitIfEmpty boolean resigned,
        Optional<LeftOutForm> leftOut,
        Optional<RulesForm> rules)
        implements JsonRecord {
    static WordSearchForm of(WordSearch game) {
        List<HiddenWord> hidden = game.puzzle().words();
        List<Word> words = hidden.stream().map(HiddenWord::word).toList();
        List<String> finds = game.found().stream()
                .map(find ->
                        words.indexOf(find.word()) + (hidden.contains(find) ? "" : " " + PlaceForm.write(find.line())))
                .toList();
        return new WordSearchForm(
                write(game.puzzle().grid().values()),
                hidden.stream()
                        .map(each -> PlaceForm.write(each.line(), each.word()))
                        .toList(),
                finds,
                game.hinted().stream().map(words::indexOf).toList(),
                game.resigned(),
                LeftOutForm.of(game.puzzle().leftOut()),
                RulesForm.of(game.puzzle().rules()));
    }

    /** Beyond Latin, Greek and Cyrillic, neighbours could fuse into one letter when read, so spaces separate them. */
    private static String write(List<Letter> letters) {
        boolean safe = letters.stream().allMatch(letter -> letter.glyph().charAt(0) < '\u0530');
        return letters.stream().map(Letter::glyph).collect(Collectors.joining(safe ? "" : " "));
    }

    WordSearch toGame() {
        SpellingRules spelling = RulesForm.read(rules);
        List<Letter> letters = Word.of(grid, spelling).letters();
        int size = (int) Math.sqrt(letters.size());
        List<HiddenWord> hidden = words.stream()
                .map(stored -> at(stored, PlaceForm.wordIn(stored, spelling)))
                .toList();
        return new WordSearch(
                new WordSearchPuzzle(new Grid<>(size, size, letters), hidden, LeftOutForm.read(leftOut)),
                found.stream().map(find -> readFind(find, hidden)).toList(),
                hinted.stream().map(index -> hidden.get(index).word()).toList(),
                resigned);
    }

    private static HiddenWord readFind(String stored, List<HiddenWord> hidden) {
        String[] parts = stored.split(" ", 2);
        HiddenWord original = hidden.get(Integer.parseInt(parts[0]));
        return parts.length == 1 ? original : at(parts[1], original.word());
    }

    private static HiddenWord at(String place, Word word) {
        return new HiddenWord(word, PlaceForm.lineOf(word, place));
    }
}
