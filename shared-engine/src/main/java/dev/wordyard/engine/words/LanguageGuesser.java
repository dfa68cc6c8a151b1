package dev.wordyard.engine.words;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.lang.Character.UnicodeScript;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Picks a text's language from a list, in which the earlier language wins a tie. */
final class LanguageGuesser {
    private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");

    private LanguageGuesser() {}

    /** Common words decide, not letters: a chapter on El Niño is not Spanish. */
    static <L> L likeliest(CharSequence text, List<L> languages, Function<L, LanguageProfile> profileOf) {
        List<L> candidates = sharingScript(text, languages, profileOf);
        if (candidates.size() == 1) {
            return candidates.get(0);
        }
        Map<String, Long> uses = NOT_LETTERS.splitAsStream(text).collect(groupingBy(Word::lowerCase, counting()));
        return Collections.max(
                candidates,
                Comparator.comparingLong(language -> profileOf.apply(language).commonWords().stream()
                        .mapToLong(word -> uses.getOrDefault(word, 0L))
                        .sum()));
    }

    /** The languages in the script of more than half of the text's letters, or else in the first one's script. */
    static <L> List<L> sharingScript(CharSequence text, List<L> languages, Function<L, LanguageProfile> profileOf) {
        Function<L, UnicodeScript> scriptOf = profileOf.andThen(LanguageProfile::script);
        UnicodeScript script = languages.stream()
                .map(scriptOf)
                .filter(each -> isMostlyIn(each, text))
                .findFirst()
                .orElse(scriptOf.apply(languages.get(0)));
        return languages.stream().filter(each -> scriptOf.apply(each) == script).toList();
    }

    private static boolean isMostlyIn(UnicodeScript script, CharSequence text) {
        int lead = text.codePoints()
                .filter(Character::isLetter)
                .map(point -> UnicodeScript.of(point) == script ? 1 : -1)
                .sum();
        return lead > 0;
    }
}
