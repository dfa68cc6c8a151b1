package dev.wordyard.platform.games;

import dev.wordyard.engine.game.Game;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.runtime.ConfiguredBanks;
import dev.wordyard.platform.runtime.Settings;
import dev.wordyard.platform.store.GameInfo.Label;
import java.util.List;
import java.util.stream.Stream;

/** The kinds of game that a function serves. The first is the default. */
public record GameKinds(List<GameKind<?, ?>> all) {
    /** Those that are played under /api/game. */
    public static GameKinds underApiGame(Settings settings) {
        return new GameKinds(List.of(
                new WordSearchKind(),
                new CrosswordKind(),
                new WrdlerKind(),
                new WordleKind(ConfiguredBanks.from(settings))));
    }

    public static GameKinds only(GameKind<?, ?> kind) {
        return new GameKinds(List.of(kind));
    }

    public GameKinds and(GameKind<?, ?> kind) {
        return new GameKinds(Stream.concat(all.stream(), Stream.of(kind)).toList());
    }

    public List<String> types() {
        return all.stream().map(GameKind::type).toList();
    }

    /** A new game of the type that the options name. */
    public Draft<?, ?> create(Setup setup) {
        return setup.options()
                .find("type")
                .<GameKind<?, ?>>map(type -> named(type.choice(types())))
                .orElse(all.get(0))
                .create(setup);
    }

    /** The game in a {@link Draft#state stored form}. */
    public Draft<?, ?> restore(Label label, String state) {
        return restore(named(label.type()), label, state);
    }

    static <G extends Game<G, M>, M> Draft<G, M> restore(GameKind<G, M> kind, Label label, String state) {
        try {
            return new Draft<>(kind, kind.restore(Json.read(state)), label);
        } catch (ApiException unreadable) {
            // Reading a field blames the request, but here the fault is ours.
            throw new IllegalStateException("A stored game cannot be read", unreadable);
        }
    }

    /** To a function, a game of a kind that it does not serve does not exist. */
    GameKind<?, ?> named(String type) {
        for (GameKind<?, ?> kind : all) {
            if (kind.type().equals(type)) {
                return kind;
            }
        }
        throw ApiException.notFound("game");
    }
}
