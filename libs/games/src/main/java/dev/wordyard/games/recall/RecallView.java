package dev.wordyard.games.recall;

import dev.wordyard.content.SourceId;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.core.json.SnakeCase;
import dev.wordyard.engine.recall.Card;
import dev.wordyard.engine.recall.Difference;
import dev.wordyard.engine.recall.Mode;
import dev.wordyard.engine.recall.Recall;
import dev.wordyard.engine.study.Performance;
import dev.wordyard.engine.vocabulary.OpenTerms;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import dev.wordyard.games.CommonView;
import dev.wordyard.games.Session;
import dev.wordyard.games.SpellingView;
import java.util.List;
import java.util.Optional;

/** What a Recall player may see: the cards that are done, and the open one without its answer. */
@SnakeCase
record RecallView(
        @Inline CommonView common,
        @Inline SpellingView spelling,
        String title,
        Mode mode,
        int cardCount,
        List<DoneView> done,
        Optional<OpenView> open,
        @OmitIfEmpty List<String> documentIds)
        implements JsonRecord {
    record MarkView(String letter, Difference.Kind kind) implements JsonRecord {}

    @SnakeCase
    record NearMissView(List<MarkView> letters, boolean checkAccent) implements JsonRecord {
        static Optional<NearMissView> of(Card card) {
            return card.nearMiss()
                    .map(difference -> new NearMissView(
                            difference.marks().stream()
                                    .map(mark -> new MarkView(mark.letter(), mark.kind()))
                                    .toList(),
                            card.lacksAccent()));
        }
    }

    /** A card that was given up untried has no result. */
    @SnakeCase
    record DoneView(
            String term,
            String definition,
            Optional<String> picture,
            List<String> tries,
            Optional<Performance> result,
            int points,
            Optional<NearMissView> nearMiss)
            implements JsonRecord {}

    @SnakeCase
    record OpenView(
            String prompt,
            Optional<String> picture,
            Optional<String> say,
            @OmitIfEmpty List<String> choices,
            boolean hasHint,
            Optional<NearMissView> nearMiss)
            implements JsonRecord {}

    static RecallView of(Session<Recall, ?> session) {
        Recall game = session.game();
        OpenTerms secrets = game.openTerms();
        int current = game.current();
        return new RecallView(
                CommonView.of(session),
                SpellingView.of(game.cards().get(0).entry().term().rules()),
                session.info().title(),
                game.mode(),
                game.cards().size(),
                game.cards().subList(0, current).stream()
                        .map(card -> done(card, secrets))
                        .toList(),
                game.cards().stream().skip(current).findFirst().map(card -> open(card, secrets)),
                SourceId.documentsIn(session.info().label().sources()));
    }

    private static DoneView done(Card card, OpenTerms secrets) {
        Entry entry = card.entry();
        String definition = card.mode() == Mode.REVERSE ? entry.definition() : secrets.clueOf(entry);
        return new DoneView(
                entry.term().display(),
                definition,
                entry.term().picture(),
                card.tries(),
                card.performance(),
                card.points(),
                NearMissView.of(card));
    }

    private static OpenView open(Card card, OpenTerms secrets) {
        Word term = card.entry().term();
        return new OpenView(
                card.mode() == Mode.REVERSE ? term.display() : secrets.clueOf(card.entry()),
                card.mode() == Mode.REVERSE ? Optional.empty() : term.picture(),
                card.mode() == Mode.DICTATION ? Optional.of(term.answer()) : Optional.empty(),
                card.choicesShown() ? card.choices() : List.of(),
                card.hasHint(),
                NearMissView.of(card));
    }
}
