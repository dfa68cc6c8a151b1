package dev.wordyard.engine.words;

import java.lang.Character.UnicodeScript;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Proposes a list's language from its header, letters and articles. */
final class LanguageProposal {
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}]+");
    private static final int LONGEST_HEADER = 60;
    private static final int TERMS_READ = 500;
    /** One "café" does not make a list French: at least one term in so many must show the language. */
    private static final int TERMS_PER_SIGN = 8;
    // Other two-letter headers, such as "No" and "ID", are seldom Norwegian or Indonesian.
    private static final Set<String> CODES =
            Set.of("en es fr de it pt ru zh ja ko ar nl sv pl tr uk el he da fi cs hu ro".split(" ", -1));
    private static final Map<String, String> TAG_BY_NAME = names();

    private record Fit(ListLanguage language, long strangers, long articles) {}

    private LanguageProposal() {}

    private static Map<String, String> names() {
        Map<String, String> tags = new HashMap<>();
        for (String line : WordData.read("list-languages/names.tsv")) {
            String[] cells = line.split("\t", -1);
            Stream.of(cells).skip(1).forEach(name -> tags.putIfAbsent(fold(name), cells[0]));
        }
        return Map.copyOf(tags);
    }

    private static String fold(String text) {
        return NOT_LETTERS
                .splitAsStream(text)
                .map(word -> Word.of(word).letters().stream()
                        .map(letter -> letter.plain().key())
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "))
                .strip();
    }

    static Optional<ListLanguage> namedBy(String header) {
        if (header.length() > LONGEST_HEADER) {
            return Optional.empty();
        }
        String code = Word.lowerCase(header.strip());
        String name = fold(header);
        // Short names are other words too: Ga, Ewe, Lao.
        Stream<String> words = Stream.of(name.split(" ", -1)).filter(word -> word.length() > 3);
        return Optional.of(code)
                .filter(CODES::contains)
                .or(() -> Stream.concat(Stream.of(name), words)
                        .filter(TAG_BY_NAME::containsKey)
                        .map(TAG_BY_NAME::get)
                        .findFirst())
                .map(ListLanguage::of);
    }

    static Optional<ListLanguage> of(String header, List<String> terms) {
        List<String> answers = terms.stream().limit(TERMS_READ).map(Answers::of).toList();
        Map<Integer, Long> letters = answers.stream()
                .flatMapToInt(String::codePoints)
                .filter(Character::isLetter)
                .boxed()
                .collect(Collectors.groupingBy(point -> point, Collectors.counting()));
        long total = letters.values().stream().mapToLong(Long::longValue).sum();
        return namedBy(header)
                .filter(named -> 2 * strangers(named, letters) <= total)
                .or(() -> bestFit(answers, letters, total));
    }

    private static Optional<ListLanguage> bestFit(List<String> answers, Map<Integer, Long> letters, long total) {
        long beyondAscii = answers.stream()
                .filter(answer -> answer.codePoints().anyMatch(point -> point > 'z' && Character.isLetter(point)))
                .count();
        return ListLanguage.known().stream()
                .map(language -> new Fit(language, strangers(language, letters), articles(language, answers)))
                .filter(fit -> 2 * fit.strangers() < total)
                // An article is evidence for a language as a letter that it lacks is against it. The first wins a tie.
                .min(Comparator.comparingLong(fit -> 2 * fit.strangers() - fit.articles()))
                .filter(fit -> TERMS_PER_SIGN * (beyondAscii + fit.articles()) >= answers.size())
                .map(Fit::language);
    }

    /** Before a word, or as a word: a beginner's list teaches the articles themselves. */
    private static long articles(ListLanguage language, List<String> answers) {
        List<String> articles = language.row().articles();
        return articles.isEmpty()
                ? 0
                : answers.stream()
                        .filter(answer -> articles.contains(answer)
                                || !Answers.withoutArticle(answer, language).equals(answer))
                        .count();
    }

    /** How many of the letters the language does not use. */
    private static long strangers(ListLanguage language, Map<Integer, Long> letters) {
        LanguageRow row = language.row();
        Set<UnicodeScript> scripts = scriptsOf(row.script());
        SpellingRules rules = new SpellingRules(Optional.of(language), true);
        Set<Letter> keys = Set.copyOf(rules.keys());
        return letters.entrySet().stream()
                .filter(each -> {
                    UnicodeScript script = UnicodeScript.of(each.getKey());
                    String letter = Character.toString(each.getKey());
                    return script != UnicodeScript.COMMON
                            && !(scripts.contains(script)
                                    && (keys.isEmpty()
                                            || keys.containsAll(
                                                    Word.of(letter, rules).letters())));
                })
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    private static Set<UnicodeScript> scriptsOf(String code) {
        return switch (code) {
            case "Hans", "Hant" -> Set.of(UnicodeScript.HAN);
            case "Jpan" -> Set.of(UnicodeScript.HAN, UnicodeScript.HIRAGANA, UnicodeScript.KATAKANA);
            case "Kore" -> Set.of(UnicodeScript.HANGUL);
            default -> Set.of(UnicodeScript.forName(code));
        };
    }
}
