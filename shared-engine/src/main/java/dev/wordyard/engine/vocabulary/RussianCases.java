package dev.wordyard.engine.vocabulary;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns "называется силой трения" back into "сила трения". */
final class RussianCases {
    /** An oblique ending, and the nominative endings that it may come from, the likeliest first. */
    private record Rule(Pattern ending, List<String> replacements) {
        static Rule of(String ending, String... replacements) {
            return new Rule(
                    Pattern.compile(ending + "$", Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE),
                    List.of(replacements));
        }
    }

    private static final List<Rule> NOUNS = List.of(
            Rule.of("(?<=ств|ядр|числ|^тел|ребр|^прав|слов|правил|топлив|мест|зерн|звен|волокн|озер)ом", "о"),
            Rule.of("(?<=[лтдсзнвм])ком", "ок", "к"),
            Rule.of("(?<=уг)лом", "ол"),
            Rule.of("(?<=^им|врем|плем|сем)енем", "я"),
            Rule.of("ом", "", "о"),
            Rule.of("(?<=^пол|^мор|щ|лнц|рдц)ем", "е"),
            Rule.of("(?<=ер|ар|ор)ием", "ий", "ие"),
            Rule.of("ием", "ие", "ий"),
            Rule.of("ь[её]м", "ье"),
            Rule.of("(?<=[аоеу])ем", "й"),
            Rule.of("(?<=[жшч])ем", "", "е"),
            Rule.of("цем", "ец", "це"),
            Rule.of("[её]м", "ь", "е"),
            Rule.of("(?<=прям|крив|ельн|енн)ой", "ая"),
            Rule.of("ой", "а"),
            Rule.of("(?<=[жшчщц])ей", "а"),
            Rule.of("[её]й", "я"),
            Rule.of("ью", "ь"),
            Rule.of("(?<=ств|ядр|числ|^тел)ами", "а"),
            Rule.of("(?<=ян|бояр|[жщч]ан|граждан)ами", "е"),
            Rule.of("(?<=[кгхжшчщ])ами", "и"),
            Rule.of("ами", "ы", "а"),
            Rule.of("(?<=[еа]ни|ви|ти)ями", "я", "и"),
            Rule.of("ями", "и", "я"),
            Rule.of("ыми", "ые"),
            Rule.of("ими", "ие"),
            Rule.of("ым", "ое", "ый"),
            Rule.of("(?<=[щш])им", "ее", "ий"));
    /** The genitives of "получил название фотосинтеза" that cannot be a nominative. */
    private static final List<Rule> GENITIVES = List.of(
            Rule.of("(?<=[еои]з|изм|ент|тор)а", ""),
            Rule.of("(?<=[еа]ни|стви)я", "е"),
            Rule.of("(?<=[цзс]и)и", "я"),
            Rule.of("(?<=ост)и", "ь"),
            Rule.of("(?<=[щн]ин)ы", "а"));

    private static final List<Rule> OBLIQUES =
            Stream.concat(NOUNS.stream(), GENITIVES.stream()).toList();

    private static final Pattern ADJECTIVE = Pattern.compile("(.{2,})(ыми|ими|ым|им|ой|ей)");
    private static final Pattern STRESSED_ENDING =
            Pattern.compile("прям|жив|прост|втор|больш|миров|звуков|светов|теплов|цветов|числов|силов|углов|речев|пищев"
                    + "|полов|основн|земн|спинн|головн|составн|цепн|городск|морск|трудов|рядов|волнов|корнев");

    private static final Pattern ACCUSATIVE =
            Pattern.compile("^(?:\\p{L}{2,}[ую]ю )*+\\p{L}{2,}(?:[ую]|ь)(?!\\p{L})|(?<=, )(?!котор)\\p{L}{2,}ую(?= )");
    private static final Pattern FEMININE_ENDING = Pattern.compile("(?:ую|юю|у|(?<!ь)ю)(?!\\p{L})");
    private static final Map<String, String> FEMININE_NOMINATIVE = Map.of("ую", "ая", "юю", "яя", "у", "а", "ю", "я");

    private static final Pattern STILL_ACCUSATIVE = Pattern.compile(
            "(?iu)(?:\\p{L}{2,}ую(?:ся)? |\\p{L}{2,}(?:[ыи]х|[ое]го) |\\p{L}{2,}(?:ов|ев|ей), |\\p{L}{2,}[ая], (?:который|\\p{L}+[шщ]его) |\\p{L}+, \\p{L}+[шщ]их ).*");

    private RussianCases() {}

    /** Whether endings alone cannot undo its accusative: "Людей, взявших в долг", "Идущую по кругу линию". */
    static boolean staysAccusative(String definition) {
        return STILL_ACCUSATIVE.matcher(fromAccusative(definition)).matches();
    }

    /** "Науку, изучающую клетки, называют…" leaves "Наука, изучающая клетки". Only the feminine differs. */
    static String fromAccusative(String definition) {
        Matcher accusative = ACCUSATIVE.matcher(definition);
        return !accusative.lookingAt()
                ? definition
                : accusative.replaceAll(words -> FEMININE_ENDING
                        .matcher(words.group())
                        .replaceAll(ending -> FEMININE_NOMINATIVE.getOrDefault(ending.group(), "")));
    }

    /** Only the noun and its own adjectives change; a phrase in a case that is not known is returned as it is. */
    static List<String> nominative(List<String> words, Set<String> attested) {
        String phrase = String.join(" ", words);
        String restored = fromAccusative(phrase);
        if (!words.get(0).endsWith("ью") && !restored.equals(phrase)) {
            return List.of(restored.split(" ", -1));
        }
        int head = 0;
        while (head < words.size() - 1 && agree(words.get(head), words.get(head + 1))) {
            head++;
        }
        String noun = noun(words.get(head), attested);
        List<String> result = new ArrayList<>(words);
        result.set(head, noun);
        for (int at = 0; at < words.size(); at++) {
            if (at < head || (at == head + 1 && words.get(at).matches(".{3,}ыми?"))) {
                result.set(at, adjective(words.get(at), noun));
            }
        }
        return result;
    }

    /** Tells "земной корой", an adjective and its noun, from "силой трения". */
    private static boolean agree(String word, String next) {
        return ADJECTIVE.matcher(word).matches()
                && NOUNS.stream().anyMatch(rule -> rule.ending().matcher(next).find() || next.endsWith("им"));
    }

    private static String noun(String word, Set<String> attested) {
        for (Rule rule : OBLIQUES) {
            Matcher ending = rule.ending().matcher(word);
            if (ending.find() && ending.start() > 1) {
                String stem = word.substring(0, ending.start());
                List<String> forms =
                        rule.replacements().stream().map(stem::concat).toList();
                return forms.stream()
                        .filter(form -> attested.contains(Token.fold(form)))
                        .findFirst()
                        .orElse(forms.get(0));
            }
        }
        return word;
    }

    private static String adjective(String word, String noun) {
        Matcher parts = ADJECTIVE.matcher(word);
        if (!parts.matches()) {
            return word;
        }
        String stem = parts.group(1);
        boolean soft = stem.endsWith("н");
        boolean neuter = noun.endsWith("о") || noun.endsWith("е") || noun.matches("(?iu)(?:и|вре|пле|се)мя");
        boolean stressed = STRESSED_ENDING.matcher(Token.fold(stem)).matches();
        return stem
                + switch (parts.group(2)) {
                    case "ыми" -> "ые";
                    case "ими" -> "ие";
                    case "ой" -> "ая";
                    case "ей" -> soft ? "яя" : "ая";
                    case "ым" -> neuter ? "ое" : stressed ? "ой" : "ый";
                    default -> neuter ? (stem.matches(".*[кгх]") ? "ое" : "ее") : stressed ? "ой" : "ий";
                };
    }
}
