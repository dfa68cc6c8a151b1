package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.SchoolClass;
import dev.wordyard.content.WordSource;
import dev.wordyard.content.WordSources;
import dev.wordyard.core.Caller;
import dev.wordyard.core.Creation;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.dynamo.Database;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.Games;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.ChallengeEntry;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes players' challenges: from a finished game, or from a new game's options. */
final class ChallengeFactory {
    private static final int MOST_PER_PLAYER = 1000;
    /** A gradebook of this many by 200 pupils still fits Lambda's reply. */
    private static final int MOST_PER_CLASS = 120;
    /** Chance never takes so many of one origin's ids: only making and deleting under one key, over and over, does. */
    private static final int IDS_PER_ORIGIN = 10;

    private record Puzzle(Draft<?, ?> draft, Optional<WordSource> source) {}

    private final ChallengeStore store;
    private final Attempts attempts;
    private final GameKinds kinds;
    private final Games games;
    private final WordSources sources;
    private final Clock clock;

    ChallengeFactory(Database database, Clock clock, GameKinds kinds, ChallengeStore store, Attempts attempts) {
        this.store = store;
        this.attempts = attempts;
        this.kinds = kinds;
        this.games = new Games(database, kinds, clock);
        this.sources = new WordSources(database, clock);
        this.clock = clock;
    }

    /** A game is shared once: its challenge's id comes from its own, and afterwards it names that challenge. */
    Challenge share(PlayerId player, String gameId, Fields body) {
        Session<?, ?> session = games.open(Caller.of(player), gameId);
        GameInfo game = session.info();
        if (game.inChallenge()) {
            return store.get(game.challengeId().orElseThrow());
        }
        checkShareable(game);
        String name = body.find("name")
                .map(PlayerNames::of)
                .orElse(PlayerNames.ofHost(game.label().language()));
        Challenge challenge = make(
                player,
                new Challenge.Origin(game.id(), 0, true),
                body,
                () -> new Puzzle(session.again(), Optional.empty()));
        attempts.enter(session, new ChallengeEntry(challenge.id(), name, true));
        return challenge;
    }

    /** Each refusal closes a way to the answers for someone who has yet to finish. */
    private static void checkShareable(GameInfo game) {
        if (game.owner().isEmpty()) {
            throw new Refusal(
                    ErrorCode.GAME_NOT_OWNED, "A game made without a token is open to anyone, so it cannot be shared.");
        }
        if (game.outcome().isEmpty()) {
            throw new Refusal(ErrorCode.GAME_NOT_OVER, "Finish this game before sharing it.");
        }
        if (!game.label().ranked()) {
            throw unranked();
        }
    }

    private static Refusal unranked() {
        return new Refusal(
                ErrorCode.UNRANKED_GAME,
                "A puzzle from a given seed or a replay cannot be a challenge: its answers can be looked up.");
    }

    /** The author's own lists are played, and the owner is the author or their class. */
    Challenge create(PlayerId author, PlayerId owner, Creation creation, Fields body) {
        if (body.has("seed")) {
            throw unranked();
        }

        Challenge challenge =
                make(owner, new Challenge.Origin(creation.id(), creation.fingerprint(), false), body, () -> {
                    NewGame request = new NewGame(Caller.of(author), body, sources);
                    Draft<?, ?> draft = kinds.create(request);
                    if (draft.showsAnswers()) {
                        throw new Refusal(
                                ErrorCode.UNRANKED_GAME,
                                "A game that is sent with its answers, such as a dictation, cannot be a challenge.");
                    }
                    return new Puzzle(draft, request.wordsRead());
                });
        creation.checkRepeatOf(challenge.origin().fingerprint());
        return challenge;
    }

    /** Gives the challenge that this origin has made already, or else makes it under the first id that is free. */
    private Challenge make(PlayerId owner, Challenge.Origin origin, Fields body, Supplier<Puzzle> puzzle) {
        for (int attempt = 0; attempt < IDS_PER_ORIGIN; attempt++) {
            String id = ChallengeIds.derived(origin.source(), attempt);
            Optional<Challenge> holder = store.isTaken(id)
                    ? store.find(id)
                    : insert(id, owner, origin, checkedSettings(owner, body), puzzle.get());
            if (holder.filter(found -> found.origin().source().equals(origin.source()))
                    .isPresent()) {
                return holder.get();
            }
        }
        throw Refusal.keyReused();
    }

    private Optional<Challenge> insert(
            String id, PlayerId owner, Challenge.Origin origin, ChallengeSettings settings, Puzzle puzzle) {
        return store.insert(
                Challenge.of(id, Optional.of(owner), origin, settings, puzzle.draft(), puzzle.source(), clock));
    }

    private ChallengeSettings checkedSettings(PlayerId owner, Fields body) {
        ChallengeSettings settings = ChallengeSettings.of(body, clock.instant());
        boolean forClass = SchoolClass.idOf(owner).isPresent();
        int most = forClass ? MOST_PER_CLASS : MOST_PER_PLAYER;
        if (store.listedIds(owner).size() >= most) {
            throw new Refusal(
                    ErrorCode.TOO_MANY_CHALLENGES,
                    "A " + (forClass ? "class" : "player") + " may keep " + most + " challenges. Delete one first.");
        }
        return settings;
    }
}
