package dev.wordyard.games.crossword;

import dev.wordyard.content.ClueBanks;
import dev.wordyard.content.WordSource;
import dev.wordyard.content.crosswordfile.CrosswordFile;
import dev.wordyard.core.json.Json;
import dev.wordyard.engine.crossword.ClueBank;
import dev.wordyard.engine.crossword.CrosswordGenerator;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.DenseGenerator;
import dev.wordyard.engine.crossword.Style;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.LeftOut;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import dev.wordyard.games.BoardOptions;
import dev.wordyard.games.GameOption;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.Preview;
import dev.wordyard.games.store.GameInfo;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Makes a new game's puzzle: from a file, as a mini or a midi, or from a list. */
record CrosswordMaker(ClueBanks banks) {
    private static final int LARGEST_BOARD = 25;
    private static final BoardOptions BOARD = BoardOptions.of(12, LARGEST_BOARD, 10);
    private static final GameOption<Style> STYLE = GameOption.choice("style", Style.class);
    private static final GameOption<Boolean> FILL_GAPS = GameOption.flag("fill_gaps", false);
    private static final String FILE = "contentBase64";
    private static final long DRAWN_GAPS_EFFORT = 30_000_000;

    static final List<GameOption<?>> OPTIONS = List.of(BOARD.size(), BOARD.wordCount(), STYLE, FILL_GAPS);

    record Made(CrosswordPuzzle puzzle, GameInfo.Label label) {}

    Made make(CrosswordKind kind, NewGame request) {
        Optional<String> source = request.hasGivenWords()
                ? Optional.empty()
                : request.options().atMostOneOf(FILE, "style", "category_id", "list_id");
        if (source.equals(Optional.of(FILE))) {
            return fromFile(kind, request);
        }
        Language language = request.language();
        Optional<Style> style = request.isDaily()
                ? banks.find(language).map(bank -> Style.MINI)
                : source.flatMap(named -> STYLE.find(request));
        return style.map(chosen -> new Made(
                        DenseGenerator.generate(chosen, banks.require(language), request.spent(), request.random()),
                        request.label(kind, language, language.text("crossword." + Json.nameOf(chosen)))))
                .orElseGet(() -> fromList(kind, request));
    }

    /** Whoever has the file has the answers, so the game is unranked. */
    private static Made fromFile(CrosswordKind kind, NewGame request) {
        CrosswordFile file = CrosswordFile.read(request.options().get(FILE).bytes(), LARGEST_BOARD);
        String letters = file.puzzle().ownEntries().stream()
                .map(entry -> entry.term().text())
                .collect(Collectors.joining());
        return new Made(
                file.puzzle(),
                request.label(kind, request.language().orScriptOf(letters), file.title())
                        .unranked());
    }

    private Made fromList(CrosswordKind kind, NewGame request) {
        int size = BOARD.size().in(request);
        int wordCount = BOARD.wordCount().in(request);
        WordSource source = request.words(wordCount, size);
        Optional<Preview> preview = Preview.in(request, source);
        Optional<ClueBank> bank = FILL_GAPS.in(request) ? Optional.of(bankFor(source, request)) : Optional.empty();
        CrosswordPuzzle puzzle = preview.map(seen -> CrosswordGenerator.generate(
                                source.entries(), seen.gridSize(), bank, CrosswordGenerator.FULL_EFFORT, seen.random())
                        .puzzle())
                .orElseGet(() -> draw(source, wordCount, size, bank, request.random()));
        List<Word> placed = puzzle.ownEntries().stream().map(Entry::term).toList();
        BoardOptions.requireAnyPlaced(placed, preview.flatMap(Preview::gridSize).orElse(size));
        LeftOut leftOut = LeftOut.of(
                source.terms(), preview.isPresent() ? source.entries().size() : wordCount, placed);
        return new Made(puzzle.with(leftOut), request.label(kind, source.language(), source.name()));
    }

    /** A category's language is known. A list's is told as the puzzle routes tell it, so that a preview holds. */
    private ClueBank bankFor(WordSource source, NewGame request) {
        return request.options().has("list_id") || request.hasGivenWords()
                ? banks.requireFor(source.terms())
                : banks.require(source.language());
    }

    private static CrosswordPuzzle draw(
            WordSource source, int count, int size, Optional<ClueBank> bank, SeededRandom random) {
        if (bank.isEmpty()) {
            return CrosswordGenerator.draw(source.entries(), count, size, random);
        }
        List<Entry> drawn = random.shuffled(source.entries()).stream()
                .filter(entry -> entry.term().length() > 1 && entry.term().length() <= size)
                .limit(count)
                .toList();
        return CrosswordGenerator.generate(drawn, Optional.of(size), bank, DRAWN_GAPS_EFFORT, random)
                .puzzle();
    }
}
