package dev.wordyard.platform.games.wordsearch;

import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wordsearch.HiddenWord;
import dev.wordyard.engine.wordsearch.WordSearch;
import dev.wordyard.engine.wordsearch.WordSearchPuzzle;
import dev.wordyard.platform.games.PlaceForm;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A word search as it is stored, terse enough for a default one to stay within 1 KB in any language.
 *
 * <pre>{"grid":"TIGER…","words":["0 0 E tiger",…],"found":["3","0 7 4 N"],"hinted":[2]}</pre>
 *
 * A word is its row, column, direction and display form. A find is the word's index, followed by a place only when the
 * player found it somewhere else, such as inside a longer word.
 */
final class WordSearchForm {
    private WordSearchForm() {}

    static JsonObject write(WordSearch game) {
        List<HiddenWord> hidden = game.puzzle().words();
        List<Word> words = hidden.stream().map(HiddenWord::word).toList();
        List<String> finds = game.found().stream()
                .map(find ->
                        words.indexOf(find.word()) + (hidden.contains(find) ? "" : " " + PlaceForm.write(find.line())))
                .toList();
        return Json.object()
                .with("grid", write(game.puzzle().grid().values()))
                .with(
                        "words",
                        hidden.stream()
                                .map(each -> PlaceForm.write(each.line(), each.word()))
                                .toList())
                .with("found", finds)
                .withIf(
                        !game.hinted().isEmpty(),
                        "hinted",
                        game.hinted().stream().map(words::indexOf).toList())
                .withIf(game.resigned(), "resigned", true);
    }

    /** Beyond Latin, Greek and Cyrillic, neighbours could fuse into one letter when read, so spaces part them. */
    private static String write(List<Letter> letters) {
        boolean safe = letters.stream().allMatch(letter -> letter.glyph().charAt(0) < '\u0530');
        return letters.stream().map(Letter::glyph).collect(Collectors.joining(safe ? "" : " "));
    }

    static WordSearch read(Fields stored) {
        List<Letter> letters = Word.of(stored.get("grid").text()).letters();
        int size = (int) Math.sqrt(letters.size());
        List<HiddenWord> hidden = stored.get("words").list(field -> at(field.text(), PlaceForm.wordIn(field.text())));
        List<HiddenWord> found = stored.get("found").list(field -> {
            String[] parts = field.text().split(" ", 2);
            HiddenWord original = hidden.get(Integer.parseInt(parts[0]));
            return parts.length == 1 ? original : at(parts[1], original.word());
        });
        List<Word> hinted = stored.find("hinted")
                .map(indexes ->
                        indexes.list(index -> hidden.get(index.integer()).word()))
                .orElse(List.of());
        WordSearchPuzzle puzzle = new WordSearchPuzzle(new Grid<>(size, size, letters), hidden);
        return new WordSearch(puzzle, found, hinted, stored.flag("resigned", false));
    }

    private static HiddenWord at(String place, Word word) {
        return new HiddenWord(word, PlaceForm.lineOf(word, place));
    }
}
