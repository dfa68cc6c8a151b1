package dev.wordyard.engine.words;

import java.text.Normalizer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Undoes the usual ways of slipping a word past a filter. */
final class Deobfuscator {
    private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");
    private static final Pattern GAP_BETWEEN_LONE_LETTERS =
            Pattern.compile("(?<=(?<!\\p{L})\\p{L})\\P{L}+(?=\\p{L}(?!\\p{L}))");
    // Digits stand for letters only in a word that has letters too.
    private static final Pattern NUMBER = Pattern.compile("(?<!\\S)\\d+(?!\\S)");
    private static final Pattern STRETCHED = Pattern.compile("(\\p{L})\\1{2,}");

    // Pairs: a character, and the letter that it can stand for.
    private static final String AS_LATIN = "0O1I3E4A5S7T@A$S!IАAВBЕEКKМMНHОOРPСCТTУYХX";
    private static final String AS_CYRILLIC = "0О3З4Ч6Б@АAАBВEЕKКMМHНOОPРCСTТYУXХ";

    private Deobfuscator() {}

    /** Each way to read the text, as a list of words in upper case. */
    static Set<List<String>> readings(String text) {
        String plain = Word.tidy(Normalizer.normalize(text, Normalizer.Form.NFKC));
        Set<List<String>> readings = new LinkedHashSet<>();
        for (String spaced : List.of(plain, CAMEL_HUMP.matcher(plain).replaceAll(" "))) {
            String upper = withoutAccents(spaced);
            String mixed = NUMBER.matcher(upper).replaceAll(" ");
            for (String spelled : List.of(upper, substitute(mixed, AS_LATIN), substitute(mixed, AS_CYRILLIC))) {
                String joined = GAP_BETWEEN_LONE_LETTERS.matcher(spelled).replaceAll("");
                readings.add(words(spelled));
                readings.add(words(STRETCHED.matcher(joined).replaceAll("$1")));
                readings.add(words(STRETCHED.matcher(joined).replaceAll("$1$1")));
            }
        }
        return readings;
    }

    private static String withoutAccents(String text) {
        return Word.of(text).symbols().stream()
                .map(symbol -> new Letter(symbol).plain().key())
                .collect(Collectors.joining());
    }

    private static String substitute(String text, String pairs) {
        String result = text;
        for (int pair = 0; pair < pairs.length(); pair += 2) {
            result = result.replace(pairs.charAt(pair), pairs.charAt(pair + 1));
        }
        return result;
    }

    private static List<String> words(String text) {
        return NOT_LETTERS.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    }
}
