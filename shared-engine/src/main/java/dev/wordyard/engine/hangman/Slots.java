package dev.wordyard.engine.hangman;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Optional;

/**
 * A term laid out for guessing, one slot to a symbol.
 *
 * <p>Whatever the keyboard cannot type is shown from the start, so that every term can be won: spaces, signs, digits,
 * and the β of β-decay.
 */
public record Slots(Language keyboard, List<Slot> all) {
    /** One symbol, and the key that reveals it. A slot without a key is fixed. */
    public record Slot(String glyph, Optional<Letter> key) {}

    static Slots of(Word term) {
        return of(term, Language.ofScript(term.text()));
    }

    static Slots of(Word term, Language keyboard) {
        return new Slots(
                keyboard,
                term.symbols().stream()
                        .map(glyph -> new Slot(glyph, keyFor(glyph, term.rules(), keyboard)))
                        .toList());
    }

    /** On the alphabet of the list's language or, where there is none, on the shipped keyboard. */
    static Optional<Letter> keyFor(String text, SpellingRules rules, Language keyboard) {
        return rules.hasKeys() ? rules.letter(text).flatMap(rules::keyFor) : keyboard.keyFor(text);
    }

    /** The key of every slot that has one, in order and with repeats. */
    List<Letter> keys() {
        return all.stream().flatMap(slot -> slot.key().stream()).toList();
    }
}
