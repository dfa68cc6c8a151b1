package dev.wordyard.games.hangman;

import static java.util.stream.Collectors.joining;

import dev.wordyard.content.SourceId;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.hangman.Hangman;
import dev.wordyard.engine.hangman.Level;
import dev.wordyard.engine.hangman.Round;
import dev.wordyard.engine.hangman.Warning;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.ListLanguage;
import dev.wordyard.games.store.GameInfo;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a hangman player may see of a whole game. */
record HangmanView(
        String id,
        String type,
        String title,
        Level difficulty,
        String status,
        Instant startedAt,
        Optional<Instant> completedAt,
        int score,
        boolean ranked,
        Optional<String> challengeId,
        @OmitIfEmpty List<String> documentIds,
        int livesPerTerm,
        int hintTokensRemaining,
        List<Letter> alphabet,
        Optional<String> wordLanguage,
        @OmitIfEmpty boolean rightToLeft,
        @OmitIfEmpty String warning,
        List<Warning> warningCodes,
        List<RoundView> rounds)
        implements JsonRecord {
    static HangmanView of(Hangman game, GameInfo info) {
        List<Warning> warnings = game.warnings().stream().sorted().toList();
        List<String> clues = game.clues();
        return new HangmanView(
                info.id(),
                info.label().type(),
                info.title(),
                game.level(),
                info.status(),
                info.startedAt(),
                info.completedAt(),
                game.score(),
                info.label().ranked(),
                info.challengeId(),
                SourceId.documentsIn(info.label().sources()),
                Round.LIVES,
                game.hintTokens(),
                game.alphabet(),
                game.rules().language().filter(stated -> game.rules().hasKeys()).map(ListLanguage::tag),
                game.rules().rightToLeft(),
                warnings.stream().map(HangmanView::sentence).collect(joining(" ")),
                warnings,
                IntStream.range(0, clues.size())
                        .mapToObj(index -> RoundView.of(game.rounds().get(index), clues.get(index)))
                        .toList());
    }

    private static String sentence(Warning warning) {
        return switch (warning) {
            case FEW_TERMS -> "This game has fewer terms than usual.";
            case LEVEL_FILLED -> "A level had too few terms, so the nearest level filled in.";
            case MODEL_UNAVAILABLE ->
                "The language model could not be used, so the built-in extractor found the terms.";
        };
    }
}
