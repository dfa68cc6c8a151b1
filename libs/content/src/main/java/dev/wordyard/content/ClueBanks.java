package dev.wordyard.content;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.engine.crossword.ClueBank;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.ListLanguage;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The clue banks that a function carries. */
@FunctionalInterface
public interface ClueBanks {
    /** For a function that makes no crosswords. */
    ClueBanks NONE = language -> Optional.empty();

    Optional<ClueBank> find(Language language);

    default ClueBank require(Language language) {
        return find(language).orElseThrow(() -> missing(language.englishName()));
    }

    /** The bank of a list's stated language, or else of the language that it looks to be in. */
    default ClueBank requireFor(List<Word> terms) {
        Optional<ListLanguage> stated = SpellingRules.of(terms).language();
        if (stated.isPresent()) {
            Locale locale = Locale.forLanguageTag(stated.get().tag());
            return Language.ofCode(locale.getLanguage())
                    .flatMap(this::find)
                    .orElseThrow(() -> missing(locale.getDisplayLanguage(Locale.ENGLISH)));
        }

        Language language = Language.guess(terms.stream().map(Word::display).collect(Collectors.joining(" ")));
        if (terms.stream().flatMap(term -> term.letters().stream()).noneMatch(language::has)) {
            throw missing("the language of these words");
        }
        return require(language);
    }

    private static Refusal missing(String language) {
        return new Refusal(
                ErrorCode.NO_CLUE_BANK,
                "There is no clue bank for " + language + ". Minis, midis and filled gaps need one.");
    }
}
