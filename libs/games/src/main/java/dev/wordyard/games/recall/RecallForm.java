package dev.wordyard.games.recall;

import dev.wordyard.content.RulesForm;
import dev.wordyard.content.WordForm;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.recall.Card;
import dev.wordyard.engine.recall.Mode;
import dev.wordyard.engine.recall.Recall;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Optional;

/** A game of Recall as it is stored. It holds its own terms, and so outlives their source. */
record RecallForm(
        Mode mode, List<CardForm> cards, @OmitIfEmpty boolean resigned, Optional<RulesForm> rules)
        implements JsonRecord {
    record CardForm(
            String term,
            String clue,
            @OmitIfEmpty List<String> also,
            List<String> choices,
            @OmitIfEmpty boolean shown,
            @OmitIfEmpty List<String> tries)
            implements JsonRecord {
        static CardForm of(Card card) {
            return new CardForm(
                    WordForm.write(card.entry().term()),
                    card.entry().definition(),
                    card.synonyms().stream().map(WordForm::write).toList(),
                    card.choices(),
                    card.choicesShown(),
                    card.tries());
        }

        Card toCard(Mode mode, SpellingRules rules) {
            SpellingRules ofAnswers = mode == Mode.REVERSE ? SpellingRules.NONE : rules;
            List<Word> synonyms =
                    also.stream().map(word -> WordForm.read(word, ofAnswers)).toList();
            return new Card(mode, new Entry(WordForm.read(term, rules), clue), synonyms, choices, shown, tries);
        }
    }

    static RecallForm of(Recall game) {
        return new RecallForm(
                game.mode(),
                game.cards().stream().map(CardForm::of).toList(),
                game.resigned(),
                RulesForm.of(game.cards().get(0).entry().term().rules()));
    }

    Recall toGame() {
        SpellingRules spelling = RulesForm.read(rules);
        return new Recall(
                cards.stream().map(card -> card.toCard(mode, spelling)).toList(), resigned);
    }
}
