package dev.wordyard.terms;

import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.MalformedJsonException;
import dev.wordyard.engine.vocabulary.Difficulty;
import dev.wordyard.engine.vocabulary.Giveaways;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.vocabulary.TermExtractor;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.OffensiveWords;
import dev.wordyard.engine.words.Word;
import dev.wordyard.terms.FoundTerms.Fallback;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Validates a model's answer as it would a stranger's request, since the document may have steered the model. */
final class ModelAnswers {
    private static final int FEWEST_TERMS = 3;
    private static final int MOST_ITEMS_READ = 60;
    private static final int LONGEST_TERM = 60;
    private static final int LONGEST_DEFINITION = 280;
    private static final int FEWEST_WORDS = 3;
    private static final Pattern REASONING = Pattern.compile("(?s)^.*</think>");
    private static final Pattern LINK_OR_MARKUP = Pattern.compile("(?i)://|\\bwww\\.|</?[a-z]");

    private record Answer(List<Object> terms) implements JsonRecord {}

    /** The difficulty may be anything, since one that makes no sense can be worked out. */
    private record Item(String term, String definition, Optional<Object> difficulty) implements JsonRecord {}

    private ModelAnswers() {}

    /** The valid terms, in the model's order. */
    static List<Term> read(String answer, Prompt prompt) throws ModelFailure {
        String source = String.join("\n", prompt.excerpts());
        List<Term> valid = merged(
                items(answer).stream()
                        .limit(MOST_ITEMS_READ)
                        .flatMap(item -> term(item, source).stream())
                        .toList(),
                List.of());
        if (valid.size() < Math.min(FEWEST_TERMS, prompt.wanted().count())) {
            throw new ModelFailure(Fallback.BAD_ANSWER, valid.size() + " valid terms");
        }
        return valid;
    }

    /** One list after the other, with no term or definition twice. */
    static List<Term> merged(List<Term> first, List<Term> second) {
        Set<Word> terms = new HashSet<>();
        Set<String> definitions = new HashSet<>();
        return Stream.concat(first.stream(), second.stream())
                .filter(term -> terms.add(term.entry().term())
                        && definitions.add(term.entry().definition()))
                .toList();
    }

    /** A model that ignores the schema may reason first, fence its JSON, or give the array bare. */
    private static List<Object> items(String answer) throws ModelFailure {
        String text = REASONING.matcher(answer).replaceFirst("");
        String array =
                text.substring(Math.max(0, text.indexOf('[')), Math.max(text.indexOf('['), text.lastIndexOf(']')) + 1);
        try {
            return Json.read("{\"terms\":" + array + "}", Answer.class).terms();
        } catch (MalformedJsonException malformed) {
            throw new ModelFailure(Fallback.BAD_ANSWER, "no JSON list of terms");
        }
    }

    private static Optional<Term> term(@Nullable Object item, String source) {
        try {
            return term(Json.convert(item, Item.class), source);
        } catch (MalformedJsonException malformed) {
            return Optional.empty();
        }
    }

    private static Optional<Term> term(Item item, String source) {
        String named = Word.tidy(item.term());
        String defined = Word.tidy(item.definition());
        if (!isText(named, LONGEST_TERM) || !isText(defined, LONGEST_DEFINITION)) {
            return Optional.empty();
        }
        Word term = Word.of(named.replace("*", "").replaceFirst(" \\([^()]*\\)$", ""));
        String definition = defined.replace("*", "");
        if (!isFair(term, definition) || !keepsTo(source, term, definition)) {
            return Optional.empty();
        }
        String clue = Giveaways.of(term).hiddenIn(definition);
        return Optional.of(new Term(new Entry(term, clue), difficulty(item).orElseGet(() -> Difficulty.of(term))));
    }

    /** Half of a surrogate pair is valid in JSON, but cannot be stored. */
    private static boolean isText(String text, int longest) {
        return !text.isEmpty()
                && text.codePointCount(0, text.length()) <= longest
                && StandardCharsets.UTF_8.newEncoder().canEncode(text);
    }

    private static boolean isFair(Word term, String definition) {
        return TermExtractor.isPlayable(term)
                && definition.split(" ", -1).length >= FEWEST_WORDS
                && !Word.of(definition).key().contains(term.key());
    }

    /** The term must come from the text, and the model may bring no link, markup or coarse word of its own. */
    private static boolean keepsTo(String source, Word term, String definition) {
        return Giveaways.of(term).appearsIn(source)
                && !LINK_OR_MARKUP.matcher(term.display() + " " + definition).find()
                && (!OffensiveWords.appearIn(definition) || OffensiveWords.appearIn(source));
    }

    private static Optional<Difficulty> difficulty(Item item) {
        String named = item.difficulty().map(Object::toString).orElse("").strip();
        return Stream.of(Difficulty.values())
                .filter(each -> each.name().equalsIgnoreCase(named))
                .findFirst();
    }
}
