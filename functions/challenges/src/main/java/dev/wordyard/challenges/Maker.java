package dev.wordyard.challenges;

import dev.wordyard.platform.Platform;
import dev.wordyard.platform.games.Draft;
import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.games.Games;
import dev.wordyard.platform.games.Session;
import dev.wordyard.platform.games.Setup;
import dev.wordyard.platform.games.WordSources;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Creation;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameInfo.ChallengeEntry;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes players' challenges: from a finished game, or from a new game's options. */
final class Maker {
    private static final int MOST_PER_PLAYER = 1000;
    /** Chance never takes so many of one origin's ids: only making and deleting under one key, over and over, does. */
    private static final int IDS_PER_ORIGIN = 10;

    private final ChallengeStore store;
    private final Attempts attempts;
    private final GameKinds kinds;
    private final Games games;
    private final WordSources sources;
    private final Clock clock;

    Maker(Platform platform, GameKinds kinds, ChallengeStore store, Attempts attempts) {
        this.store = store;
        this.attempts = attempts;
        this.kinds = kinds;
        this.games = platform.games(kinds);
        this.sources = platform.wordSources();
        this.clock = platform.clock();
    }

    /** A game is shared once: its challenge's id comes from its own, and afterwards it names that challenge. */
    Challenge share(Request request, String gameId) {
        PlayerId player = request.requirePlayer();
        Session<?, ?> session = games.open(request, gameId);
        GameInfo game = session.info();
        if (game.inChallenge()) {
            return store.get(game.challengeId().orElseThrow());
        }
        checkShareable(game);
        String name = request.body()
                .find("name")
                .map(Names::of)
                .orElse(Names.ofHost(game.label().language()));
        Challenge challenge = make(player, new Challenge.Origin(game.id(), 0, true), request.body(), session::again);
        attempts.enter(session, new ChallengeEntry(challenge.id(), name, true));
        return challenge;
    }

    /** Each refusal closes a way to the answers for someone who has yet to finish. */
    private static void checkShareable(GameInfo game) {
        if (game.owner().isEmpty()) {
            throw ApiException.badRequest(
                    "game_not_owned", "A game made without a token is open to anyone, so it cannot be shared.");
        }
        if (game.outcome().isEmpty()) {
            throw ApiException.badRequest("game_not_over", "Finish this game before sharing it.");
        }
        if (!game.label().ranked()) {
            throw unranked();
        }
    }

    private static ApiException unranked() {
        return ApiException.badRequest(
                "unranked_game",
                "A puzzle from a given seed or a replay cannot be a challenge: its answers can be looked up.");
    }

    Challenge set(Request request) {
        Fields body = request.body();
        if (body.has("seed")) {
            throw unranked();
        }
        Creation creation = Creation.of(request);
        Challenge challenge = make(
                request.requirePlayer(),
                new Challenge.Origin(creation.id(), creation.fingerprint(), false),
                body,
                () -> kinds.create(new Setup(request, body, sources)));
        creation.checkRepeatOf(challenge.origin().fingerprint());
        return challenge;
    }

    /** Gives the challenge that this origin has made already, or else makes it under the first id that is free. */
    private Challenge make(PlayerId owner, Challenge.Origin origin, Fields body, Supplier<Draft<?, ?>> puzzle) {
        for (int attempt = 0; attempt < IDS_PER_ORIGIN; attempt++) {
            String id = ChallengeIds.derived(origin.source(), attempt);
            Optional<Challenge> holder = store.isTaken(id)
                    ? store.find(id)
                    : store.insert(
                            Challenge.of(id, Optional.of(owner), origin, admit(owner, body), puzzle.get(), clock));
            if (holder.filter(found -> found.origin().source().equals(origin.source()))
                    .isPresent()) {
                return holder.get();
            }
        }
        throw ApiException.keyReused();
    }

    private Terms admit(PlayerId owner, Fields body) {
        Terms terms = Terms.of(body);
        if (terms.isClosed(clock.instant())) {
            throw ApiException.badRequest("closes_in_past", "closesAt must be in the future.");
        }
        if (store.listedIds(owner).size() >= MOST_PER_PLAYER) {
            throw ApiException.badRequest(
                    "too_many_challenges", "A player may keep " + MOST_PER_PLAYER + " challenges. Delete one first.");
        }
        return terms;
    }
}
