package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Russian, read by its endings. */
final class RussianGrammar implements Grammar {
    private static final Pattern VERB = Pattern.compile(
            ".{2,}(?:[аяеую]ет|[аяеую]ют|[^мнл]ит|[^аяеиоу]ят|нет|нут|[аяеиыу]ть|[аяеу]ете|[аяеу]йте|[^мнл]ите|тесь"
                    + "|[тл]ся|ться|л[аои]сь|[аяу]ем|[иы]вал[аои]?|овал[аои]?|[^р]ил[аио]?|ял[аио]?|[иы]сал[аио]?|[бжзкчшщр]ал[аио]?|[дм]ел[аио]|[вн]ести|[йд]ти)");
    /** "Расположены", "покрыта" and "невыгодна" stand where a verb would. */
    private static final Pattern SHORT_FORM = Pattern.compile(
            "(?:рас|раз|по|пр[еио]|об|ог|от|за|вы|из|на|со|у|с).{2,}(?:[жчшщлрн]ен[аы]?|[зв]ан[аы]?|ыт[аы]?|нут[аы]?)|.{3,}(?:[дчжб]|ль)н[аы]");

    private static final Pattern ADVERB = Pattern.compile(".{3,}(?:[^аеиоуяк]но|чески)");
    private static final Pattern PARTICIPLE =
            Pattern.compile(".{2,}(?:[уюая]щ|вш)(?:ий|ая|ее|ие|его|ей|их|им|ими|ую|ем)(?:ся)?");
    private static final Pattern ADJECTIVE = Pattern.compile(
            ".{2,}(?:ый|ая|яя|ое|ые|ого|ому|ых|ым|ыми|ую|[кгхжшщч](?:ий|ие|их|им|ими)|(?<![еа])ний|н(?:их|им|ими|его)|[нв]ой|ской)");
    private static final Pattern ENDING = Pattern.compile(
            "(?<=...)(?:и?(?:ями|ях|ям|ем|ей)|[аыи]ми|[ое]го|[ое]му|[аыи][хм]|о[мвй]|ев|ь[юя]|[аяоеыиую]{1,2}й?|[ьй])$");
    private static final Pattern FLEETING_VOWEL = Pattern.compile("(?<=...)[ое](?=[кц]$)");
    private static final Pattern OBLIQUE = Pattern.compile("(?:[уюиы]|[ое][мйв]|[аяыи][хм]|[ое]го|[^иыо]е)$");
    /** Long words are mostly the learned ones. */
    private static final double RAREST_LENGTH = 12;

    static final RussianGrammar INSTANCE = new RussianGrammar();

    private final WordClasses classes = new WordClasses(Language.RUSSIAN);
    private final Set<String> functionWords = classes.named("function");
    private final Set<String> verbs = classes.named("verb");
    private final Set<String> nouns = classes.named("noun");
    private final Set<String> nounStems = stemsOf("declined");
    private final Set<String> vague = stemsOf("vague");
    private final Set<String> technical = stemsOf("technical");
    private final Cues cues = new Cues(Language.RUSSIAN);
    // Russian textbooks quote English terms and sentences.
    private final Wording wording = new Wording(Language.RUSSIAN, Language.ENGLISH);

    private RussianGrammar() {}

    private Set<String> stemsOf(String wordClass) {
        return classes.named(wordClass).stream().map(this::stem).collect(Collectors.toSet());
    }

    @Override
    public Cues cues() {
        return cues;
    }

    @Override
    public Wording wording() {
        return wording;
    }

    @Override
    public List<Role> roles(List<Token> tokens) {
        List<Role> roles = new ArrayList<>();
        for (int at = 0; at < tokens.size(); at++) {
            String before = at > 0 ? tokens.get(at - 1).lower() : "";
            String after = at + 1 < tokens.size() ? tokens.get(at + 1).lower() : "";
            roles.add(tokens.get(at).hasLetter() ? roleOf(tokens.get(at).lower(), before, after) : Role.OTHER);
        }
        return roles;
    }

    private Role roleOf(String word, String before, String after) {
        if (functionWords.contains(word) && !(before.startsWith("называ") && word.equals("путем"))) {
            return Role.OTHER;
        }
        // Whatever its ending, the word before a defining dash or a naming verb is the thing defined.
        boolean defined = after.equals("—") || after.equals("–") || (before.isEmpty() && after.startsWith("называ"));
        if (defined || nouns.contains(word) || nounStems.contains(stem(word)) || before.startsWith("называ")) {
            return Role.NOUN;
        }
        if (verbs.contains(word)
                || VERB.matcher(word).matches()
                || SHORT_FORM.matcher(word).matches()) {
            return Role.VERB;
        }
        if (ADVERB.matcher(word).matches()
                || (before.equals(",") && PARTICIPLE.matcher(word).matches())) {
            return Role.OTHER;
        }
        // An adjective that closes a sentence stands for a noun: прямая, млекопитающие.
        return isAdjective(word) && !after.equals(".") ? Role.MODIFIER : Role.NOUN;
    }

    private boolean isAdjective(String word) {
        return !nouns.contains(word) && ADJECTIVE.matcher(word).matches();
    }

    @Override
    public String stem(String word) {
        return FLEETING_VOWEL.matcher(ENDING.matcher(word).replaceFirst("")).replaceFirst("");
    }

    /** A Russian ending does not tell a plural from a genitive, so only English terms count. */
    @Override
    public boolean isPlural(String word) {
        return EnglishGrammar.hasPluralEnding(word);
    }

    @Override
    public double commonness(String word) {
        return Math.max(0, 1 - word.length() / RAREST_LENGTH);
    }

    @Override
    public boolean isVague(String word) {
        return vague.contains(stem(word));
    }

    @Override
    public boolean isTechnical(String word) {
        return technical.contains(stem(word));
    }

    @Override
    public int head(List<String> words) {
        int head = 0;
        while (head < words.size() - 1 && isAdjective(words.get(head))) {
            head++;
        }
        return head;
    }

    @Override
    public boolean isHeadword(List<String> words, Set<String> attested) {
        String first = words.get(0);
        String bare = first.substring(0, first.length() - 1);
        // "Файла" is a genitive where the text also has "файл", but "сила" is not where it has "силой".
        boolean genitive = (first.endsWith("а") && attested.contains(bare) && !attested.contains(bare + "ой"))
                || (first.endsWith("я")
                        && (attested.contains(bare + "й") || attested.contains(bare + "е"))
                        && !attested.contains(bare + "ей"));
        return nouns.contains(first) || !(genitive || OBLIQUE.matcher(first).find());
    }

    @Override
    public String standalone(String definition) {
        return RussianCases.staysAccusative(definition) ? "" : RussianCases.fromAccusative(definition);
    }

    @Override
    public List<String> nominative(List<String> words, Set<String> attested) {
        return RussianCases.nominative(words, attested);
    }
}
