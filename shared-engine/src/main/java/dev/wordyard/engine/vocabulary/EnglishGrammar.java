package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Language;
import java.util.List;
import java.util.Set;

/** English, read with a lexicon and a few rules of context. */
final class EnglishGrammar implements Grammar {
    static final EnglishGrammar INSTANCE = new EnglishGrammar();

    /** A word that WordNet's corpus holds this often is as common as words get. */
    private static final double COMMONEST = 200;

    private final WordClasses classes = new WordClasses(Language.ENGLISH);
    private final Set<String> vague = classes.named("vague");
    private final Set<String> technical = classes.named("technical");
    private final EnglishWords englishWords = new EnglishWords(classes);
    private final EnglishFrames frames = new EnglishFrames(englishWords, vague);
    private final Cues cues = new Cues(Language.ENGLISH);
    // A bilingual text has sentences of both languages.
    private final Wording wording = new Wording(Language.ENGLISH, Language.RUSSIAN);

    private EnglishGrammar() {}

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
        return new EnglishTagger(tokens, englishWords.kinds(tokens), classes).roles();
    }

    @Override
    public List<Phrase> framedPhrases(Sentence sentence) {
        return frames.phrasesIn(sentence);
    }

    @Override
    public String stem(String word) {
        return singular(word.endsWith("'s") ? word.substring(0, word.length() - 2) : word);
    }

    @Override
    public boolean isPlural(String word) {
        return hasPluralEnding(word);
    }

    @Override
    public double commonness(String word) {
        int uses = Math.max(Lexicon.of(word).total(), Lexicon.of(stem(word)).total());
        return Math.min(1, StrictMath.log1p(uses) / StrictMath.log1p(COMMONEST));
    }

    @Override
    public double frequency(String word) {
        return Frequencies.of(stem(word));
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
        int of = words.indexOf("of");
        return (of > 0 ? of : words.size()) - 1;
    }

    static boolean hasPluralEnding(String word) {
        return word.endsWith("s") && !singular(word).equals(word);
    }

    /** The word without the -s of a plural or of a verb's third person. */
    static String singular(String word) {
        int length = word.length();
        if (length <= 3 || !word.endsWith("s") || word.endsWith("ss") || word.endsWith("us") || word.endsWith("is")) {
            return word.endsWith("ae") ? word.substring(0, length - 1) : word;
        }
        String withoutS = word.substring(0, length - 1);
        if (Lexicon.of(withoutS).total() > 0) {
            return withoutS;
        }
        if (word.endsWith("ies")) {
            return word.substring(0, length - 3) + "y";
        }
        boolean addedEs = word.endsWith("sses")
                || word.endsWith("xes")
                || word.endsWith("hes")
                || (word.endsWith("es")
                        && Lexicon.of(word.substring(0, length - 2)).total() > 0);
        return addedEs ? word.substring(0, length - 2) : withoutS;
    }
}
