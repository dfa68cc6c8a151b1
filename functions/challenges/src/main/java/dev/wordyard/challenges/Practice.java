package dev.wordyard.challenges;

import dev.wordyard.content.WordSource;
import dev.wordyard.content.WordSources;
import dev.wordyard.core.Caller;
import dev.wordyard.core.Creation;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.Games;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo.Label;
import java.time.Clock;
import java.util.List;
import java.util.Map;

/** Unranked games with a challenge's words, for those who may know them. */
final class Practice {
    private static final int ROOMY_BOARD = 20;

    private final GameKinds kinds;
    private final Games games;
    private final Attempts attempts;
    private final WordSources sources;

    Practice(Database database, Clock clock, GameKinds kinds, Attempts attempts) {
        this.kinds = kinds;
        this.games = new Games(database, kinds, clock);
        this.attempts = attempts;
        this.sources = new WordSources(database, clock);
    }

    /** The same puzzle again or, with a {@code type}, a new one of its words. */
    Session<?, ?> start(Participant participant, Creation creation, Fields body) {
        boolean ended = attempts.find(participant.requireAdmitted())
                .flatMap(game -> game.info().outcome())
                .isPresent();
        if (!ended && !participant.manages()) {
            throw new Refusal(ErrorCode.GAME_NOT_OVER, "Finish your own attempt before practising its words.");
        }
        Caller caller = Caller.of(participant.player());
        Challenge challenge = participant.challenge();
        return games.start(caller, creation, () -> {
            Draft<?, ?> draft = body.has("type")
                    ? fromWords(kinds.chosenIn(body), challenge, caller)
                    : kinds.restore(challenge.label(), challenge.puzzle());
            return draft.with(draft.label().unranked());
        });
    }

    private Draft<?, ?> fromWords(GameKind<?, ?> kind, Challenge challenge, Caller caller) {
        Label label = challenge.label();
        List<Entry> entries = challenge.entries(kinds);
        int letters = entries.stream().mapToInt(entry -> entry.term().length()).sum();
        int longest =
                entries.stream().mapToInt(entry -> entry.term().length()).max().orElse(0);
        int size = Math.min(ROOMY_BOARD, Math.max(longest, (int) Math.ceil(Math.sqrt(2.5 * letters))));
        Fields options = Fields.of(Map.of(
                "language",
                label.language().code(),
                "word_count",
                Math.min(entries.size(), Limits.WORDS_PER_GAME),
                "board_size",
                size));
        return kind.create(new NewGame(caller, options, sources)
                .withWords(new WordSource(label.title(), label.language(), entries)));
    }
}
