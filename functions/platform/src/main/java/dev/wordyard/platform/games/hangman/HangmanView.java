package dev.wordyard.platform.games.hangman;

import static java.util.stream.Collectors.joining;

import dev.wordyard.engine.hangman.Hangman;
import dev.wordyard.engine.hangman.Round;
import dev.wordyard.engine.hangman.Slots;
import dev.wordyard.engine.hangman.Slots.Slot;
import dev.wordyard.engine.hangman.Warning;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.store.GameInfo;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What a hangman player may see. Only {@link #outcome} holds a term. */
final class HangmanView {
    private HangmanView() {}

    static JsonObject game(Hangman game, GameInfo info) {
        List<Warning> warnings = game.warnings().stream().sorted().toList();
        List<String> clues = game.clues();
        List<JsonObject> rounds = IntStream.range(0, clues.size())
                .mapToObj(index -> round(game.rounds().get(index), clues.get(index)))
                .toList();
        return Json.object()
                .with("id", info.id())
                .with("type", info.label().type())
                .with("title", info.label().title())
                .with("difficulty", game.level())
                .with("status", info.status())
                .with("startedAt", info.startedAt())
                .withPresent("completedAt", info.completedAt())
                .with("score", game.score())
                .with("ranked", info.label().ranked())
                .withPresent("challengeId", info.challengeId())
                .with("livesPerTerm", Round.LIVES)
                .with("hintTokensRemaining", game.hintTokens())
                .withIf(
                        !warnings.isEmpty(),
                        "warning",
                        warnings.stream().map(HangmanView::sentence).collect(joining(" ")))
                .with("warningCodes", warnings)
                .with("rounds", rounds);
    }

    private static String sentence(Warning warning) {
        return switch (warning) {
            case FEW_TERMS -> "This game has fewer terms than usual.";
            case LEVEL_FILLED -> "A level had too few terms, so the nearest level filled in.";
            case MODEL_UNAVAILABLE ->
                "The language model could not be used, so the built-in extractor found the terms.";
        };
    }

    static JsonObject round(Round round, String clue) {
        Slots slots = round.slots();
        List<Slot> all = slots.all();
        List<Integer> revealed = positions(
                all, slot -> slot.key().filter(round.guessed()::contains).isPresent());
        List<JsonObject> fixedGlyphs = positions(all, slot -> slot.key().isEmpty()).stream()
                .map(position -> Json.object()
                        .with("position", position)
                        .with("glyph", all.get(position).glyph()))
                .toList();
        JsonObject view = Json.object()
                .with("definition", clue)
                .with("difficulty", round.term().difficulty())
                .with("language", slots.keyboard())
                .with("slotCount", all.size())
                .with("fixedGlyphs", fixedGlyphs)
                .with("revealedPositions", revealed)
                .with(
                        "revealedLetters",
                        revealed.stream().map(all::get).map(Slot::glyph).toList())
                .with("guessedLetters", round.guessed())
                .with("wrongLetters", round.wrongLetters())
                .with("wrongGuesses", round.wrongLetters().size())
                .with("hintUsed", round.hintUsed())
                .with("roundComplete", round.isComplete());
        return round.isComplete() ? view.withAll(outcome(round)) : view;
    }

    private static JsonObject outcome(Round round) {
        return Json.object()
                .with("term", String.join("", round.term().entry().term().symbols()))
                .with("roundWon", round.isWon())
                .with("baseScore", round.baseScore())
                .with("multiplier", round.multiplierInTenths() / 10.0)
                .with("roundScore", round.scoreInTenths() / 10.0);
    }

    private static List<Integer> positions(List<Slot> slots, Predicate<Slot> wanted) {
        return IntStream.range(0, slots.size())
                .filter(position -> wanted.test(slots.get(position)))
                .boxed()
                .toList();
    }
}
