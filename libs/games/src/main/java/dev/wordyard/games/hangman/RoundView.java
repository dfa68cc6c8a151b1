package dev.wordyard.games.hangman;

import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.hangman.Round;
import dev.wordyard.engine.hangman.Slots;
import dev.wordyard.engine.hangman.Slots.Slot;
import dev.wordyard.engine.vocabulary.Difficulty;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Letter;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What a hangman player may see of a round. Only its outcome holds the term. */
record RoundView(
        String definition,
        Optional<String> picture,
        Difficulty difficulty,
        Language language,
        int slotCount,
        List<FixedGlyph> fixedGlyphs,
        List<Integer> revealedPositions,
        List<String> revealedLetters,
        List<Letter> guessedLetters,
        List<Letter> wrongLetters,
        int wrongGuesses,
        boolean hintUsed,
        boolean roundComplete,
        @Inline Optional<Outcome> outcome)
        implements JsonRecord {
    record FixedGlyph(int position, String glyph) implements JsonRecord {}

    record Outcome(String term, String display, boolean roundWon, int baseScore, double multiplier, double roundScore)
            implements JsonRecord {
        static Outcome of(Round round) {
            return new Outcome(
                    String.join("", round.term().entry().term().symbols()),
                    round.term().entry().term().display(),
                    round.isWon(),
                    round.baseScore(),
                    round.multiplierInTenths() / 10.0,
                    round.scoreInTenths() / 10.0);
        }
    }

    static RoundView of(Round round, String clue) {
        Slots slots = round.slots();
        List<Slot> all = slots.all();
        List<Integer> revealed = positions(
                all, slot -> slot.key().filter(round.guessed()::contains).isPresent());
        List<FixedGlyph> fixed = positions(all, slot -> slot.key().isEmpty()).stream()
                .map(position -> new FixedGlyph(position, all.get(position).glyph()))
                .toList();
        return new RoundView(
                clue,
                round.term().entry().term().picture(),
                round.term().difficulty(),
                slots.keyboard(),
                all.size(),
                fixed,
                revealed,
                revealed.stream().map(all::get).map(Slot::glyph).toList(),
                round.guessed(),
                round.wrongLetters(),
                round.wrongLetters().size(),
                round.hintUsed(),
                round.isComplete(),
                Optional.of(round).filter(Round::isComplete).map(Outcome::of));
    }

    private static List<Integer> positions(List<Slot> slots, Predicate<Slot> wanted) {
        return IntStream.range(0, slots.size())
                .filter(position -> wanted.test(slots.get(position)))
                .boxed()
                .toList();
    }
}
