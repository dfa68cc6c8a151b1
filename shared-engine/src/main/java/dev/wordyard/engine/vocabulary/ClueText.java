package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Trims a piece of an English or Russian sentence until it can stand alone as a clue. */
final class ClueText {
    static final int LONGEST = 280;
    static final Pattern NEXT_SENTENCE = Pattern.compile("(?<=\\p{Ll}{3}[.!?]) (?=\\p{Lu})");

    private static final int COMFORTABLE = 150;
    private static final int SHORTEST_CLAUSE = 20;
    private static final int SHORTEST_CUT = 45;
    private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    private static final Pattern ASIDE = Pattern.compile(" \\([^()_]*\\)| ?\\[[^\\]_]*]");
    private static final Pattern BESIDE_BLANK =
            Pattern.compile("(?<=____)(?<!, ____), (?:or|also called|или) [^,.]{1,30},(?! which )");
    private static final Pattern REFERENCE = Pattern.compile(
            ", as the (?:figure|table) shows|(?<! is| are),? (?:as (?:is |are )?|like (?:that|those) )?(?:(?:shown|seen|illustrated|depicted|listed) in|see|like|such as|in) (?:the )?(?:figure|table)(?: [\\d.]*\\d)?(?:,|(?=\\.|$))"
                    + "|, (?:an? \\w+(?: that)?|which|as)(?: is| are| will be)? (?:described|discussed|considered|covered)"
                    + " (?:later|earlier|below|above|further|in (?:the|this|a|more))[^,.]*+",
            FLAGS);
    private static final Pattern CONNECTIVE = Pattern.compile(
            "^(?:(?:however|thus|therefore|for example|for instance|in contrast|by contrast|in addition|additionally"
                    + "|finally|first|second|third|similarly|likewise|conversely|in fact|indeed|in other words|as a result"
                    + "|on the other hand|moreover|furthermore|consequently|so|also|instead|next|then|interestingly|specifically|typically|generally|in general|of course|in summary|in short|simply put|put simply|in essence|essentially|by definition|in this case|as you might expect|as (?:we have seen|noted|mentioned|discussed)(?: above| earlier| previously)?|lastly|nonetheless|nevertheless|meanwhile|alternatively|on the contrary|in turn"
                    + "|например|таким образом|итак|кроме того|наконец|следовательно|напротив),"
                    + "|and|but|thus|recall that|note that|однако|поэтому|но|а) ",
            FLAGS);
    private static final Pattern NEW_CLAUSE = Pattern.compile(
            "(?<!, \\S{1,20}), (?:and|but|while|whereas|although|so) (?=(?:it|they|this|these|is|are|its|there|we|because|in|thus|so|(?:the|an?) \\S+(?: \\S+){0,4} (?:is|are)) )"
                    + "| and (?=the \\S+(?: \\S+)? (?:is|are) (?:the|an?) )"
                    + "|, (?:while|whereas|but(?! fewer | less | more | \\S+,)|yet|as well as|а|но|однако) ");
    private static final Pattern BETWEEN_CLAUSES = Pattern.compile("; (?:and )?|, (?:and|while|whereas|а) ");
    private static final Pattern AFTERTHOUGHT = Pattern.compile(
            "[;:]|(?<!—.{1,200})—(?!.*—)|, (?=which |such as |including |although |because |with |as |so |например|что )| because ");
    /** "A form of heat and is measured in joules" has lost the subject of its second verb. */
    private static final Pattern SECOND_VERB = Pattern.compile(
            "^(?!.* (?:that|which|who|where|when|how|what) .*and )(.{20,}?),? and (?:is|are|involves|includes|has|can|may) ");

    /** What comes before it is an aside within a clause, and no afterthought. */
    private static final Pattern LATE_VERB = Pattern.compile(", (?:is|are|was|were|has|have|can|will|may) ");

    private static final Pattern PAIRED = Pattern.compile("—[^—]++—|not (?:only|just) .*? but ");
    private static final Pattern LIST_ITEM = Pattern.compile(", \\S+(?: \\S+)?$");
    private static final Pattern BETWEEN_SENTENCES = Pattern.compile("(?<=[^. ]{2}[.!?][”\"]?) (?=[\\p{Lu}_“])");
    private static final Pattern SEMICOLON = Pattern.compile(";");
    private static final Pattern POINTS_BACK = Pattern.compile(
            "^(?!____:)(?:\\S+ ){0,2}?(?<![—–] )(?:this|these|such(?!(?: \\S+)? as )|эт(?:о[тйм]?|а|и[хм]?|у|ого)|так(?:ой|ая|ое|ие|ую|их))(?!\\p{L})"
                    + "|^[^.,]{0,90} (?:this|these) (?:\\S+ ){0,2}\\S+\\.$"
                    + "|^(?:it|they|he|she|its|their|both|that|он[аио]?|его|е[её]|их) ",
            FLAGS);
    private static final Pattern ALREADY_DESCRIBED = Pattern.compile("^(?:This|These) (?=(?:\\S+ ){5})(?!is |are )");
    private static final Pattern FRAGMENT = Pattern.compile(
            "^(?:one(?! \\w+(?:ed|en) | (?:that|who|whose|in which) )|another|the (?:first|second|third|other|next|last)|an? (?:\\S+ )?example|\\S+ (?:example|type))(?!\\p{L})(?:\\W+\\w+){0,6}\\W*$"
                    + "|(?<!\\p{L})that \\w+$| (?:that|which|who), [^,]*$|^(?:occur|happen|exist|arise|involve|consist|represent|(?:result|measure)(?! of)|the same|not|with|which|if|when|because|although|as|since|in|there|some|most|many|the (?:more|less|\\w+er) the|(?:the|an?) (?:\\w+ )?(?:\\w+ of which|examples? of)|the (?:types|kinds) of|the \\w+est(?=,)|often(?= \\w+,)|i\\.e|e\\.g|hence|including|especially|later|the (?:two|three|four|five|six)|an? \\w+ of which|если|когда)(?!\\p{L})"
                    + "|(?<!\\p{L})(?:and|or|it|they|which|what|that|who|is|are|also|и|котор\\p{L}+|он[аио]?)(?<!\\p{L}{2} (?:of|to|in|on|for) it)$",
            FLAGS);
    private static final Pattern ABOUT_THE_TEXT = Pattern.compile(
            "(?<!\\p{L})(?:figure|diagram|chapter|section|module|earlier|mentioned|such an?|we (?:saw|will|have \\w+ed)|this (?:text|book|course)|shown|the following|as you might|the table|let[’']s|рисун\\p{L}+|глав[еы]|рассмотрим)(?!\\p{L})",
            FLAGS | Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]\\S*");

    private ClueText() {}

    /** A phrase such as "The study of populations", with no full stop. */
    static String definition(String piece) {
        String whole = plain(balanced(piece)).replaceFirst("^(?:is|are) ", "");
        String text = cutAt(NEW_CLAUSE, whole, Math.max(SHORTEST_CLAUSE, endOfPairedPart(whole)));
        Matcher secondVerb = SECOND_VERB.matcher(text);
        if (secondVerb.find()) {
            text = secondVerb.group(1);
        }
        if (text.length() > COMFORTABLE && !LATE_VERB.matcher(text).find()) {
            text = cutAt(AFTERTHOUGHT, text, SHORTEST_CUT);
        }
        text = balanced(text).replaceFirst("[ ,.;:!—–-]+$", "").replaceFirst("[,.](?=[”\"]$)", "");
        return ALREADY_DESCRIBED.matcher(capitalised(text)).replaceFirst("The ");
    }

    /** A whole sentence, or as much of a long one as holds its blank. */
    static String sentence(String whole) {
        String text = BESIDE_BLANK.matcher(plain(whole)).replaceAll("");
        if (text.length() > COMFORTABLE) {
            int keep = Math.max(2 * SHORTEST_CUT, text.indexOf(Giveaways.BLANK) + SHORTEST_CUT);
            String shorter = cutAt(SEMICOLON, cutAt(NEW_CLAUSE, text, keep), keep);
            text = shorter.equals(text) ? text : balanced(shorter).strip() + ".";
        }
        return capitalised(text.replaceFirst(":$", ".").replaceFirst("^\\(([^()]*)\\)$", "$1"));
    }

    /** The clause that holds the blank, if the sentence is two clauses and each has a subject and a verb. */
    static Optional<String> clauseOfBlank(String sentence, Grammar grammar) {
        List<String> clauses = List.of(BETWEEN_CLAUSES.split(sentence, -1));
        if (clauses.size() != 2
                || LIST_ITEM.matcher(clauses.get(0)).find()
                || !clauses.stream().allMatch(clause -> isClause(clause, grammar))) {
            return Optional.empty();
        }
        return clauses.stream()
                .filter(clause -> clause.contains(Giveaways.BLANK) && !leansOnContext(clause))
                .findFirst()
                .map(clause -> capitalised(clause.endsWith(".") ? clause : clause + "."));
    }

    private static boolean isClause(String text, Grammar grammar) {
        // Any noun will do for the blank.
        List<Token> tokens =
                Sentence.of(text.replace(Giveaways.BLANK, "Tarn"), false).tokens();
        List<Role> roles = grammar.roles(tokens);
        for (int at = 1; at < tokens.size() && tokens.get(at).hasLetter(); at++) {
            if (roles.get(at) == Role.VERB
                    || grammar.wording()
                            .matches(Wording.Rule.COPULA, tokens.get(at).lower())) {
                return roles.get(at - 1) == Role.NOUN;
            }
        }
        return false;
    }

    /** A cut may not fall between two dashes, nor between "not only" and its "but". */
    private static int endOfPairedPart(String text) {
        Matcher pair = PAIRED.matcher(text);
        return pair.find() ? pair.end() : 0;
    }

    /** Whether it opens by pointing at something said before it. */
    static boolean leansOnContext(String text) {
        return POINTS_BACK.matcher(text).find();
    }

    /** Whether it was cut from its sentence in the wrong place, or only says "another kind of method". */
    static boolean isFragment(String text) {
        return FRAGMENT.matcher(text).find();
    }

    /** At most the longest clue, ending on a whole word. */
    static String clipped(String text) {
        int space = text.lastIndexOf(' ', LONGEST - 1);
        return text.length() <= LONGEST ? text : text.substring(0, space > 0 ? space : LONGEST - 1) + "…";
    }

    /** Whether it talks about the book, which the player does not have open. */
    static boolean isAboutTheText(String text) {
        return ABOUT_THE_TEXT.matcher(text).find();
    }

    static List<String> sentencesOf(String clue) {
        return List.of(BETWEEN_SENTENCES.split(clue));
    }

    static long wordCount(String text) {
        return WORD.matcher(text).results().count();
    }

    private static String plain(String piece) {
        String text = REFERENCE.matcher(ASIDE.matcher(piece).replaceAll("")).replaceAll("");
        return CONNECTIVE.matcher(Word.tidy(text)).replaceFirst("");
    }

    private static String cutAt(Pattern boundary, String text, int earliest) {
        Matcher found = boundary.matcher(text);
        return earliest < text.length() && found.find(earliest) ? text.substring(0, found.start()) : text;
    }

    /** Stops before a bracket or quotation mark whose partner was cut off. */
    private static String balanced(String piece) {
        String text = piece;
        for (String pair : new String[] {"()", "“”", "«»"}) {
            int open = text.indexOf(pair.charAt(0));
            int close = text.indexOf(pair.charAt(1));
            if (close >= 0 && (open < 0 || close < open)) {
                text = text.substring(0, close);
            } else if (open >= 0 && close < 0) {
                text = pair.equals("()") ? text.substring(0, open) : text.substring(0, open) + text.substring(open + 1);
            }
        }
        return text;
    }

    /** Leaves "pH" and "mRNA" as they are. */
    private static String capitalised(String text) {
        boolean keepsCase = text.length() < 2 || Character.isUpperCase(text.charAt(1));
        return keepsCase ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
