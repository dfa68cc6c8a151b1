package dev.wordyard.games.recall;

import dev.wordyard.content.WordSource;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.recall.Card;
import dev.wordyard.engine.recall.Dealer;
import dev.wordyard.engine.recall.Mode;
import dev.wordyard.engine.recall.Recall;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameOption;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.OrderedTerms;
import dev.wordyard.games.SampleMove;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Label;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Recall in requests and replies. */
public final class RecallKind implements GameKind<Recall, Recall.Move> {
    private static final int MOST_CARDS = 30;
    private static final int USUAL_CARDS = 10;
    private static final GameOption<Integer> COUNT = GameOption.integer("word_count", 1, MOST_CARDS, Optional.empty());
    private static final GameOption<Mode> MODE = GameOption.choice("mode", Mode.FORWARD);

    @Override
    public String type() {
        return "recall";
    }

    @Override
    public String page() {
        return "/recall";
    }

    @Override
    public List<GameOption<?>> options() {
        return List.of(COUNT, MODE);
    }

    @Override
    public Draft<Recall, Recall.Move> create(NewGame request) {
        Mode mode = MODE.in(request);
        WordSource source = request.words();
        Optional<OrderedTerms> ordered = request.orderedTerms();
        int count = COUNT.find(request)
                .or(() -> ordered.flatMap(OrderedTerms::usualCount))
                .orElse(USUAL_CARDS);
        Recall game = Dealer.deal(
                        ordered.isPresent()
                                ? source.entries()
                                : request.random().shuffled(source.entries()),
                        mode,
                        Math.min(count, MOST_CARDS),
                        ordered.map(OrderedTerms::unmet).orElse(Set.of()),
                        request.random())
                .orElseThrow(() -> mode == Mode.REVERSE
                        ? new Refusal(
                                ErrorCode.NO_TRANSLATIONS,
                                "Asking in reverse needs clues that are translations, of up to four words.")
                        : new Refusal(
                                ErrorCode.NO_CLUES,
                                "These words have no clues. Add some, or play them as a dictation."));
        Label label = request.label(this, source.language(), game.openTerms().blankedIn(source.name()))
                .withFullTitle(Optional.of(source.name()));
        return new Draft<>(this, game, showsAnswers(game) ? label.unranked() : label);
    }

    @Override
    public boolean showsAnswers(Recall game) {
        return game.mode() == Mode.DICTATION;
    }

    @Override
    public JsonRecord store(Recall game) {
        return RecallForm.of(game);
    }

    @Override
    public Recall restore(String stored) {
        return Json.read(stored, RecallForm.class).toGame();
    }

    @Override
    public Recall.Move readGuess(Fields body, GameInfo info) {
        int card = body.get("card").integer();
        return new Recall.Answer(
                card, body.flag("pass", false) ? "" : body.get("answer").word().display());
    }

    @Override
    public Recall.Move readHint(Fields body, GameInfo info) {
        return new Recall.Hint(body.get("card").integer());
    }

    @Override
    public JsonRecord view(Session<Recall, Recall.Move> session) {
        return RecallView.of(session);
    }

    @Override
    public List<Entry> entriesOf(Recall game) {
        return game.cards().stream().map(Card::entry).toList();
    }

    @Override
    public List<SampleMove> sampleMoves(Recall game) {
        List<SampleMove> moves = new ArrayList<>(List.of(SampleMove.hint(Map.of("card", 0))));
        for (int index = 0; index < game.cards().size(); index++) {
            moves.add(SampleMove.guess(Map.of(
                    "card", index, "answer", game.cards().get(index).answer().display())));
        }
        return moves;
    }
}
