package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Lexicon.Uses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Tells English nouns from verbs: by the lexicon where it can, else by the words on either side. */
final class EnglishTagger {
    private enum Kind {
        DETERMINER,
        PREPOSITION,
        SUBJECT,
        MODAL,
        AUXILIARY,
        LINK,
        ADVERB,
        PAST,
        GERUND,
        POSSESSIVE,
        ADJECTIVE,
        NOUN,
        NOUN_OR_VERB,
        VERB,
        NUMBER,
        SIGN
    }

    private static final List<Kind> LISTED = List.of(
            Kind.DETERMINER,
            Kind.PREPOSITION,
            Kind.SUBJECT,
            Kind.MODAL,
            Kind.AUXILIARY,
            Kind.LINK,
            Kind.ADVERB,
            Kind.PAST);

    private final Map<String, Kind> listed = new HashMap<>();
    private final Set<String> pointers;
    private final Set<String> eponymous;
    private final Set<String> relational;

    EnglishTagger(WordClasses classes) {
        for (Kind kind : LISTED) {
            classes.named(kind.name().toLowerCase(Locale.ROOT)).forEach(word -> listed.put(word, kind));
        }
        pointers = classes.named("pointer");
        eponymous = classes.named("eponymous");
        relational = classes.named("relational");
    }

    List<Role> roles(List<Token> tokens) {
        return new Reading(tokens).roles();
    }

    private Kind kindOf(Token token, boolean opensSentence, boolean shouted) {
        String word = token.lower();
        if (!token.hasLetter()) {
            return token.isNumber() ? Kind.NUMBER : Kind.SIGN;
        }
        Kind known = listed.get(word);
        if (known != null && !(token.isAcronym() && !shouted)) {
            return known;
        }
        if (word.endsWith("'s")) {
            return Kind.POSSESSIVE;
        }
        return token.isCapitalised() && !opensSentence ? Kind.NOUN : kindByLexicon(word);
    }

    private static Kind kindByLexicon(String word) {
        Uses uses = Lexicon.of(word);
        if (uses.verb() == 0 && Lexicon.isVerbWith("ing", word)) {
            return Kind.GERUND;
        }
        if (uses.verb() == 0 && Lexicon.isVerbWith("ed", word)) {
            return Kind.PAST;
        }
        Uses base = usesOf(word);
        if (base.adverb() * 2 > base.total() || (base.total() == 0 && word.endsWith("ly"))) {
            return Kind.ADVERB;
        }
        if (uses.adjective() > 2 * uses.noun() && uses.adjective() >= uses.verb()) {
            return Kind.ADJECTIVE;
        }
        if (base.verb() == 0) {
            return Kind.NOUN;
        }
        return base.noun() + uses.adjective() == 0 ? Kind.VERB : Kind.NOUN_OR_VERB;
    }

    private static Uses usesOf(String word) {
        Uses base = Lexicon.of(EnglishGrammar.singular(word));
        return base.total() > 0 ? base : Lexicon.of(word);
    }

    /** One sentence, read from left to right. */
    private final class Reading {
        private final List<Token> tokens;
        private final List<Kind> kinds = new ArrayList<>();
        private final List<Role> roles = new ArrayList<>();
        private boolean clauseHasVerb;

        Reading(List<Token> tokens) {
            this.tokens = tokens;
            boolean shouted =
                    tokens.stream().noneMatch(token -> token.text().equals(token.lower()) && token.hasLetter());
            tokens.forEach(token -> kinds.add(kindOf(token, kinds.isEmpty(), shouted)));
        }

        List<Role> roles() {
            for (int at = 0; at < tokens.size(); at++) {
                roles.add(roleOf(at));
                if (roles.get(at) == Role.VERB || is(at, Kind.AUXILIARY)) {
                    clauseHasVerb = true;
                } else if (is(at, Kind.LINK, Kind.SUBJECT) || word(at).equals(";")) {
                    clauseHasVerb = false;
                }
            }
            return roles;
        }

        private Role roleOf(int at) {
            if (pointers.contains(word(at)) && !role(at - 1).isNominal() && isNominal(at + 1)) {
                kinds.set(at, Kind.DETERMINER);
            }
            return switch (kinds.get(at)) {
                case NOUN -> Role.NOUN;
                case ADJECTIVE -> endsNounPhrase(at) ? Role.NOUN : Role.MODIFIER;
                case VERB -> is(at - 1, Kind.DETERMINER) && isArticle(at - 1) ? Role.NOUN : Role.VERB;
                case NOUN_OR_VERB -> actsAsVerb(at) ? Role.VERB : Role.NOUN;
                case PAST -> opensNounPhrase(at) && isNominal(at + 1) ? Role.MODIFIER : Role.VERB;
                case GERUND -> gerundRole(at);
                case POSSESSIVE -> isEponym(at) ? Role.MODIFIER : Role.OTHER;
                case PREPOSITION -> joinsOneTerm(at) ? Role.MODIFIER : Role.OTHER;
                case NUMBER -> belongsToName(at) ? Role.NOUN : Role.OTHER;
                default -> Role.OTHER;
            };
        }

        private boolean actsAsVerb(int at) {
            Uses uses = usesOf(word(at));
            double verbShare = (double) uses.verb() / uses.total();
            int before = is(at - 1, Kind.ADVERB) ? at - 2 : at - 1;
            if (is(at + 1, Kind.AUXILIARY)
                    || (is(at + 1, Kind.MODAL) && !word(at + 1).equals("to"))) {
                return false;
            }
            if (is(before, Kind.MODAL)) {
                return !endsInS(at) && (!word(before).equals("to") || verbShare > 0.3 || is(at + 1, Kind.DETERMINER));
            }
            if (is(before, Kind.SUBJECT)) {
                boolean relative = !word(before).equals("that") || role(before - 1) == Role.NOUN;
                return (relative && verbShare > 0.1) || verbShare > 0.6 || is(at + 1, Kind.DETERMINER);
            }
            if (role(before) == Role.NOUN) {
                return before < at - 1 || followsItsSubject(at, verbShare);
            }
            if (opensNounPhrase(at) && at > 0) {
                return false;
            }
            return is(at + 1, Kind.DETERMINER) || verbShare > (role(before) == Role.VERB ? 0.95 : 0.75);
        }

        /** Whether a word after a noun is that noun's verb, or the next part of a compound. */
        private boolean followsItsSubject(int at, double verbShare) {
            if (endsInS(at - 1) && !endsInS(at)) {
                return verbShare > 0.1;
            }
            if (!endsInS(at) || word(at + 1).equals("of") || is(at + 1, Kind.VERB)) {
                return verbShare > 0.9;
            }
            if (is(at + 1, Kind.DETERMINER, Kind.NUMBER)) {
                return true;
            }
            return verbShare > (clauseHasVerb || is(at + 1, Kind.SIGN) ? 0.8 : 0.3);
        }

        private Role gerundRole(int at) {
            if (is(at + 1, Kind.DETERMINER) || (is(at - 1, Kind.AUXILIARY) && !is(at + 1, Kind.SIGN))) {
                return Role.VERB;
            }
            if (role(at - 1) == Role.NOUN) {
                boolean closesPhrase = is(at + 1, Kind.SIGN, Kind.AUXILIARY, Kind.LINK, Kind.VERB)
                        || (!clauseHasVerb && is(at + 1, Kind.NOUN_OR_VERB) && endsInS(at + 1));
                return closesPhrase || Lexicon.of(word(at)).noun() > 5 ? Role.NOUN : Role.VERB;
            }
            boolean takesObject = isNominal(at + 1) && !opensNounPhrase(at);
            return takesObject ? Role.VERB : Role.NOUN;
        }

        private boolean opensNounPhrase(int at) {
            return at == 0
                    || is(at - 1, Kind.DETERMINER, Kind.POSSESSIVE)
                    || role(at - 1) == Role.MODIFIER
                    || isNaming(at - 1)
                    || (is(at - 1, Kind.PREPOSITION) && !is(at, Kind.GERUND));
        }

        /** As "potential" does in "an action potential is". */
        private boolean endsNounPhrase(int at) {
            return Lexicon.of(word(at)).noun() > 0
                    && (role(at - 1).isNominal() || isArticle(at - 1))
                    && (is(at + 1, Kind.AUXILIARY)
                            || word(at + 1).equals(".")
                            || word(at + 1).equals("("));
        }

        private boolean isEponym(int at) {
            return tokens.get(at).isCapitalised()
                    && (eponymous.contains(EnglishGrammar.singular(word(at + 1)))
                            || (isNominal(at + 1) && eponymous.contains(word(at + 2))));
        }

        /** As "of" does in "law of demand" and "Bill of Rights", but not in "law of the land". */
        private boolean joinsOneTerm(int at) {
            if (!word(at).equals("of") || role(at - 1) != Role.NOUN || at + 1 == tokens.size()) {
                return false;
            }
            boolean name = at > 1
                    && tokens.get(at - 1).isCapitalised()
                    && (tokens.get(at + 1).isCapitalised() || is(at + 1, Kind.NUMBER));
            boolean named = isNaming(isArticle(at - 2) ? at - 3 : at - 2);
            return name || ((named || relational.contains(word(at - 1))) && isNominal(at + 1));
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
            return is(at, Kind.NOUN, Kind.NOUN_OR_VERB, Kind.ADJECTIVE, Kind.GERUND);
        }

        private boolean endsInS(int at) {
            return word(at).equals("people")
                    || !EnglishGrammar.singular(word(at)).equals(word(at));
        }

        private boolean is(int at, Kind... wanted) {
            Kind kind = at >= 0 && at < kinds.size() ? kinds.get(at) : Kind.SIGN;
            for (Kind each : wanted) {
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
}
