package dev.wordyard.engine.recall;

import dev.wordyard.engine.game.Game;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.study.Result;
import dev.wordyard.engine.study.Studied;
import dev.wordyard.engine.vocabulary.OpenTerms;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.List;

/** Cards that are answered one after another. Over when the last is done. */
public record Recall(List<Card> cards, boolean resigned) implements Game<Recall, Recall.Move>, Studied {
    /** A move names its card, so that one sent from a stale page does not land on the next. */
    public sealed interface Move {
        int card();
    }

    /** A typed answer or one of the choices. An empty one means "I don't know". */
    public record Answer(int card, String text) implements Move {}

    /** Asks for the card's choices. */
    public record Hint(int card) implements Move {}

    public Recall {
        cards = List.copyOf(cards);
    }

    public Mode mode() {
        return cards.get(0).mode();
    }

    /** The index of the open card, or the number of cards once none is. */
    public int current() {
        int index = 0;
        while (index < cards.size()
                && (resigned || cards.get(index).performance().isPresent())) {
            index++;
        }
        return index;
    }

    @Override
    public Turn<Recall> play(Move move) {
        int index = current();
        if (index == cards.size()) {
            return Turn.gameOver();
        }
        if (move.card() != index) {
            return Turn.refused(
                    move.card() >= 0 && move.card() < index ? "round_complete" : "no_such_round",
                    "The open card is number " + index + ".");
        }
        Card card = cards.get(index);
        if (move instanceof Answer answer) {
            Card tried = card.trying(answer.text());
            return Turn.played(with(index, tried), tried.isWon());
        }
        if (!card.hasHint()) {
            return Turn.refused("no_hints_left", "This card has no more help to give.");
        }
        return Turn.played(with(index, card.with(true, List.of())), true);
    }

    private Recall with(int index, Card card) {
        List<Card> changed = new ArrayList<>(cards);
        changed.set(index, card);
        return new Recall(changed, false);
    }

    /** The answers of the cards that are not done, which no text may show. */
    public OpenTerms openTerms() {
        return OpenTerms.of(cards.subList(current(), cards.size()).stream()
                .map(Card::answer)
                .toList());
    }

    @Override
    public Recall resign() {
        return isOver() ? this : new Recall(cards, true);
    }

    @Override
    public Recall restart() {
        return new Recall(
                cards.stream().map(card -> card.with(false, List.of())).toList(), false);
    }

    @Override
    public boolean isOver() {
        return current() == cards.size();
    }

    @Override
    public int score() {
        return cards.stream().mapToInt(Card::points).sum();
    }

    @Override
    public List<Word> missedWords() {
        return cards.stream()
                .filter(card -> !card.isWon())
                .map(card -> card.entry().term())
                .toList();
    }

    @Override
    public List<Result> results() {
        return cards.stream()
                .flatMap(card ->
                        card.performance().map(done -> new Result(card.entry().term(), done)).stream())
                .toList();
    }
}
