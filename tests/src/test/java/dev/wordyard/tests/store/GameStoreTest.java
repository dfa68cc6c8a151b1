package dev.wordyard.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.core.Digest;
import dev.wordyard.core.Entropy;
import dev.wordyard.core.PlayerId;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.ChallengeEntry;
import dev.wordyard.games.store.GameInfo.Label;
import dev.wordyard.games.store.GameInfo.Outcome;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.games.store.Receipts;
import dev.wordyard.games.store.StoredGame;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.TestClock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GameStoreTest {
    private final TestClock clock = new TestClock();
    private final PlayerId owner = new PlayerId(Entropy.id());
    private final String challenge = Entropy.id();
    private final Label label = Label.of("wordsearch", Language.RUSSIAN, "ёлки");

    @ParameterizedTest
    @EnumSource
    void givesBackEverythingThatWasStored(Databases database) {
        GameStore store = new GameStore(database.connect(), clock);
        Label full = label.unranked().inSeries("first").entered(new ChallengeEntry(challenge, "Zoë", false));
        StoredGame first = StoredGame.first(info(full), "{}", 77);
        StoredGame second = first.next(
                first.info().with(new Outcome(Duration.ofMillis(1234), 5, true, List.of("ёж"))),
                "{\"a\":1}",
                Receipts.NONE.with(Digest.of("key"), Digest.of("content"), true));

        assertThat(store.insert(first)).isTrue();
        assertThat(store.find(first.info().id())).contains(first);
        assertThat(store.replace(second)).isTrue();
        assertThat(store.find(first.info().id())).contains(second);
    }

    @ParameterizedTest
    @EnumSource
    void refusesAWriteThatIsStaleOrWouldBringBackADeletedGame(Databases database) {
        GameStore store = new GameStore(database.connect(), clock);
        StoredGame first = StoredGame.first(info(label), "{}", 0);
        StoredGame winner = first.next(first.info(), "winner", Receipts.NONE);
        store.insert(first);
        store.replace(winner);

        assertThat(store.insert(first)).isFalse();
        assertThat(store.replace(first.next(first.info(), "loser", Receipts.NONE)))
                .isFalse();
        assertThat(store.find(first.info().id())).contains(winner);

        store.delete(first.info().id());
        assertThat(store.replace(winner.next(first.info(), "late", Receipts.NONE)))
                .isFalse();
        assertThat(store.find(first.info().id())).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void listsAPlayersGamesNewestFirst(Databases database) {
        GameStore store = new GameStore(database.connect(), clock);
        GameInfo older = info(label);
        clock.advance(Duration.ofSeconds(1));
        GameInfo newer = info(label);
        List.of(older, newer).forEach(info -> store.insert(StoredGame.first(info, "{}", 0)));

        assertThat(store.history(owner)).containsExactly(newer, older);
    }

    @ParameterizedTest
    @EnumSource
    void ranksEntriesByScoreAndThenTime(Databases database) {
        GameStore store = new GameStore(database.connect(), clock);
        GameInfo playing = info(label.entered(new ChallengeEntry(challenge, "playing", true)));
        GameInfo best = ended(100, 9_000, true);
        GameInfo quick = ended(9, 900, true);
        GameInfo slow = ended(9, 10_000, true);
        List.of(playing, slow, ended(999, 1, false), best, quick)
                .forEach(info -> store.insert(StoredGame.first(info, "{}", 0)));

        assertThat(store.entries(challenge)).containsExactly(best, quick, slow, playing);
        assertThat(store.leaders(challenge, 5)).containsExactly(best, quick, slow);
        assertThat(store.leaders(challenge, 2)).containsExactly(best, quick);
    }

    private GameInfo ended(int score, long millis, boolean listed) {
        return info(label.entered(new ChallengeEntry(challenge, "name", listed)))
                .with(new Outcome(Duration.ofMillis(millis), score, false, List.of()));
    }

    private GameInfo info(Label given) {
        return new GameInfo(Entropy.id(), given, Optional.of(owner), clock.instant(), Optional.empty());
    }
}
