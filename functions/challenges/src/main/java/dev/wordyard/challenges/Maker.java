package dev.wordyard.challenges;

import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Language;
import dev.wordyard.platform.Platform;
import dev.wordyard.platform.games.Draft;
import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.games.Games;
import dev.wordyard.platform.games.Session;
import dev.wordyard.platform.games.Setup;
import dev.wordyard.platform.games.WordSources;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Creation;
import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.runtime.Entropy;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameInfo.ChallengeEntry;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes challenges: from a finished game, from a new game's options, or for the day. */
final class Maker {
    private static final int MOST_PER_PLAYER = 1000;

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
        this.sources = new WordSources(platform.database(), platform.clock());
        this.clock = platform.clock();
    }

    /** A game is shared once: its challenge's id comes from its own, and afterwards it names that challenge. */
    Challenge share(Request request, String gameId) {
        PlayerId player = request.requirePlayer();
        Session<?, ?> session = games.open(request, gameId);
        GameInfo game = session.info();
        if (game.inChallenge()) {
            return store.get(game.label().entry().orElseThrow().challengeId());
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
        for (int attempt = 0; ; attempt++) {
            String id = ChallengeIds.derived(origin.source(), attempt);
            Optional<Challenge> made = store.find(id)
                    .or(() -> {
                        Terms terms = admit(owner, body);
                        return store.insert(challenge(id, Optional.of(owner), origin, terms, puzzle.get()));
                    })
                    .filter(found -> found.origin().source().equals(origin.source()));
            if (made.isPresent()) {
                return made.get();
            }
        }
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

    /** Today's puzzle. First requests that come together each draw one, and all answer with the one that is stored. */
    Challenge daily(Request request) {
        Fields query = request.query();
        String type = query.find("type")
                .map(field -> field.choice(kinds.types()))
                .orElse(kinds.types().get(0));
        Language language = query.find("language").map(Field::language).orElse(Language.ENGLISH);
        LocalDate today = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
        String id = ChallengeIds.daily(today, type, language);
        return store.find(id)
                .or(() -> store.insert(daily(id, today, drawDaily(request, type, language))))
                .orElseThrow();
    }

    private Challenge daily(String id, LocalDate day, Draft<?, ?> draft) {
        Instant midnight = day.plusDays(1).atStartOfDay().toInstant(ZoneOffset.UTC);
        Terms terms = new Terms(Optional.empty(), Optional.of(midnight), false);
        return challenge(id, Optional.empty(), new Challenge.Origin(day.toString(), 0, false), terms, draft);
    }

    /** Nothing else of the request reaches the puzzle. A game that has words of its own ignores the category. */
    private Draft<?, ?> drawDaily(Request request, String type, Language language) {
        JsonObject options = Json.object()
                .with("type", type)
                .with("language", language)
                .with(
                        "category_id",
                        Entropy.random().pick(BuiltInCategories.in(language)).id());
        return kinds.create(new Setup(request, Json.read(options.toString()), sources));
    }

    private Challenge challenge(
            String id, Optional<PlayerId> owner, Challenge.Origin origin, Terms terms, Draft<?, ?> draft) {
        return new Challenge(
                id, owner, origin, draft.label(), draft.state(), Instant.ofEpochMilli(clock.millis()), terms);
    }
}
