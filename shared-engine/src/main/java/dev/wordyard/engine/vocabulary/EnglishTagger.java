package dev.wordyard.engine.vocabulary;

import static dev.wordyard.engine.vocabulary.WordKind.ADJECTIVE;
import static dev.wordyard.engine.vocabulary.WordKind.ADVERB;
import static dev.wordyard.engine.vocabulary.WordKind.AUXILIARY;
import static dev.wordyard.engine.vocabulary.WordKind.DETERMINER;
import static dev.wordyard.engine.vocabulary.WordKind.GERUND;
import static dev.wordyard.engine.vocabulary.WordKind.LINK;
import static dev.wordyard.engine.vocabulary.WordKind.MODAL;
import static dev.wordyard.engine.vocabulary.WordKind.NOUN;
import static dev.wordyard.engine.vocabulary.WordKind.NOUN_OR_VERB;
import static dev.wordyard.engine.vocabulary.WordKind.NUMBER;
import static dev.wordyard.engine.vocabulary.WordKind.PAST;
import static dev.wordyard.engine.vocabulary.WordKind.POSSESSIVE;
import static dev.wordyard.engine.vocabulary.WordKind.PREPOSITION;
import static dev.wordyard.engine.vocabulary.WordKind.SIGN;
import static dev.wordyard.engine.vocabulary.WordKind.SUBJECT;
import static dev.wordyard.engine.vocabulary.WordKind.VERB;

import dev.wordyard.engine.vocabulary.Lexicon.Uses;
import java.util.ArrayList;
import java.util.List;

/** Reads one English sentence from left to right, and settles each word's role by the words on either side. */
final class EnglishTagger {
    private final List<Token> tokens;
    private final List<WordKind> kinds;
    private final WordClasses classes;
    private final List<Role> roles = new ArrayList<>();
    private boolean clauseHasVerb;

    EnglishTagger(List<Token> tokens, List<WordKind> kinds, WordClasses classes) {
        this.tokens = tokens;
        this.kinds = new ArrayList<>(kinds);
        this.classes = classes;
    }

    List<Role> roles() {
        for (int at = 0; at < tokens.size(); at++) {
            roles.add(roleOf(at));
            if (roles.get(at) == Role.VERB || is(at, AUXILIARY)) {
                clauseHasVerb = true;
            } else if (is(at, LINK, SUBJECT) || word(at).equals(";")) {
                clauseHasVerb = false;
            }
        }
        return roles;
    }

    private Role roleOf(int at) {
        if (isPointer(at) && !role(at - 1).isNominal() && isNominal(at + 1)) {
            kinds.set(at, DETERMINER);
        }
        if (isCalledSomething(at)) {
            return Role.OTHER;
        }
        if (is(at, ADJECTIVE, PAST) && isNamedQuality(at)) {
            return Role.NOUN;
        }
        return switch (kinds.get(at)) {
            case NOUN -> Role.NOUN;
            case ADJECTIVE -> endsNounPhrase(at) ? Role.NOUN : Role.MODIFIER;
            case VERB -> is(at - 1, DETERMINER) && isArticle(at - 1) ? Role.NOUN : Role.VERB;
            case NOUN_OR_VERB -> actsAsVerb(at) ? Role.VERB : Role.NOUN;
            case PAST -> opensNounPhrase(at) && isNominal(at + 1) ? Role.MODIFIER : Role.VERB;
            case GERUND -> gerundRole(at);
            case POSSESSIVE -> isEponym(at) ? Role.MODIFIER : Role.OTHER;
            case PREPOSITION -> joinsOneTerm(at) ? Role.MODIFIER : Role.OTHER;
            case NUMBER -> belongsToName(at) ? Role.NOUN : Role.OTHER;
            default -> Role.OTHER;
        };
    }

    private boolean isPointer(int at) {
        // "The first law of motion" and "the Second Amendment" are numbered for good.
        boolean numbersAName = classes.named("ordinal").contains(word(at))
                && (word(at + 1).equals("law") || (at > 0 && tokens.get(at).isCapitalised()));
        return classes.named("pointer").contains(word(at)) && !numbersAName;
    }

    /** As "result" is in "we call the result inflation", where it is no part of the term. */
    private boolean isCalledSomething(int at) {
        return word(at - 2).equals("call")
                && is(at - 1, DETERMINER)
                && classes.named("vague").contains(EnglishGrammar.singular(word(at)))
                && isNominal(at + 1);
    }

    /** As in "is said to be diploid." and "Distal describes…", where an adjective is the term. */
    private boolean isNamedQuality(int at) {
        boolean named =
                isNaming(at - 1) || (word(at - 1).equals("be") && word(at - 3).equals("said"));
        return named
                ? is(at + 1, SIGN, LINK, PREPOSITION) && !word(at + 1).equals("“")
                : at == 0 && classes.named("defining").contains(word(1));
    }

    private boolean actsAsVerb(int at) {
        Uses uses = Lexicon.ofAnyNumber(word(at));
        double verbShare = (double) uses.verb() / uses.total();
        int before = is(at - 1, ADVERB) ? at - 2 : at - 1;
        if (is(at + 1, AUXILIARY) || (is(at + 1, MODAL) && !word(at + 1).equals("to"))) {
            return false;
        }
        if (takesAName(at)) {
            return true;
        }
        if (is(before, MODAL)) {
            return !endsInS(at) && (!word(before).equals("to") || verbShare > 0.3 || is(at + 1, DETERMINER));
        }
        if (is(before, SUBJECT)) {
            boolean relative = !word(before).equals("that") || role(before - 1) == Role.NOUN;
            return (relative && verbShare > 0.1) || verbShare > 0.6 || is(at + 1, DETERMINER);
        }
        if (role(before) == Role.NOUN) {
            return before < at - 1 || followsItsSubject(at, verbShare);
        }
        if (opensNounPhrase(at) && at > 0) {
            return false;
        }
        return is(at + 1, DETERMINER) || verbShare > (role(before) == Role.VERB ? 0.95 : 0.75);
    }

    /** As in "join to form tendons" and "what some call burnout", where the word could pass for part of the term. */
    private boolean takesAName(int at) {
        return isNominal(at + 1)
                && ((word(at).equals("form") && (word(at - 1).equals("to") || endsInS(at - 1)))
                        || (word(at).equals("call") && is(at - 2, LINK)));
    }

    /** Whether a word after a noun is that noun's verb, or the next part of a compound. */
    private boolean followsItsSubject(int at, double verbShare) {
        if (endsInS(at - 1) && !endsInS(at)) {
            return verbShare > 0.1;
        }
        if (!endsInS(at) || word(at + 1).equals("of") || is(at + 1, VERB)) {
            return verbShare > 0.9;
        }
        if (is(at + 1, DETERMINER, NUMBER)) {
            return true;
        }
        return verbShare > (clauseHasVerb || is(at + 1, SIGN) ? 0.8 : 0.3);
    }

    private Role gerundRole(int at) {
        if (is(at + 1, DETERMINER) || (is(at - 1, AUXILIARY) && !is(at + 1, SIGN))) {
            return Role.VERB;
        }
        if (role(at - 1) == Role.NOUN) {
            boolean closesPhrase = is(at + 1, SIGN, AUXILIARY, LINK, VERB)
                    || (!clauseHasVerb && is(at + 1, NOUN_OR_VERB) && endsInS(at + 1));
            boolean withinCompound = classes.named("technical").contains(EnglishGrammar.singular(word(at + 1)));
            return closesPhrase || withinCompound || Lexicon.of(word(at)).noun() > 5 ? Role.NOUN : Role.VERB;
        }
        boolean takesObject = isNominal(at + 1) && !opensNounPhrase(at);
        return takesObject ? Role.VERB : Role.NOUN;
    }

    private boolean opensNounPhrase(int at) {
        return at == 0
                || is(at - 1, DETERMINER, POSSESSIVE)
                || role(at - 1) == Role.MODIFIER
                || isNaming(at - 1)
                || (is(at - 1, PREPOSITION) && !is(at, GERUND));
    }

    /** As "potential" does in "an action potential is". */
    private boolean endsNounPhrase(int at) {
        return Lexicon.of(word(at)).noun() > 0
                && (role(at - 1).isNominal() || isArticle(at - 1))
                && (is(at + 1, AUXILIARY)
                        || classes.named("technical").contains(word(at))
                        || word(at + 1).equals(".")
                        || word(at + 1).equals("("));
    }

    private boolean isEponym(int at) {
        return tokens.get(at).isCapitalised()
                && (classes.named("eponymous").contains(EnglishGrammar.singular(word(at + 1)))
                        || (isNominal(at + 1) && classes.named("eponymous").contains(word(at + 2))));
    }

    /** As "of" does in "law of demand" and "Bill of Rights", but not in "law of the land". */
    private boolean joinsOneTerm(int at) {
        if (!word(at).equals("of") || role(at - 1) != Role.NOUN || at + 1 == tokens.size()) {
            return false;
        }
        boolean name = at > 1
                && tokens.get(at - 1).isCapitalised()
                && (tokens.get(at + 1).isCapitalised() || is(at + 1, NUMBER));
        boolean named = isNaming(isArticle(at - 2) ? at - 3 : at - 2)
                && !classes.named("vague").contains(word(at - 1));
        return name || ((named || classes.named("relational").contains(word(at - 1))) && isNominal(at + 1));
    }

    /** As in ISO 9000 and the Compromise of 1850. */
    private boolean belongsToName(int at) {
        return at > 0
                && (tokens.get(at - 1).isAcronym()
                        || (word(at - 1).equals("of") && role(at - 1).isNominal()));
    }

    private boolean isNaming(int at) {
        return word(at).equals("called")
                || word(at).equals("termed")
                || (word(at).equals("as")
                        && (word(at - 1).equals("known") || word(at - 1).equals("to")));
    }

    private boolean isArticle(int at) {
        return word(at).equals("the") || word(at).equals("a") || word(at).equals("an");
    }

    private boolean isNominal(int at) {
        return is(at, NOUN, NOUN_OR_VERB, ADJECTIVE, GERUND);
    }

    private boolean endsInS(int at) {
        return word(at).equals("people") || !EnglishGrammar.singular(word(at)).equals(word(at));
    }

    private boolean is(int at, WordKind... wanted) {
        WordKind kind = at >= 0 && at < kinds.size() ? kinds.get(at) : SIGN;
        for (WordKind each : wanted) {
            if (each == kind) {
                return true;
            }
        }
        return false;
    }

    private String word(int at) {
        return at >= 0 && at < tokens.size() ? tokens.get(at).lower() : "";
    }

    private Role role(int at) {
        return at >= 0 ? roles.get(at) : Role.OTHER;
    }
}
