package dev.wordyard.platform.games;

import dev.wordyard.engine.game.Game;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.store.GameInfo.Label;
import java.util.List;
import java.util.stream.Stream;

/** The kinds of game that a function serves. The first is the default. */
public record GameKinds(List<GameKind<?, ?>> all) {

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
        return chosenIn(setup.options()).create(setup);
    }

    public GameKind<?, ?> chosenIn(Fields options) {
        return options.find("type")
                .<GameKind<?, ?>>map(type -> named(type.choice(types())))
                .orElse(all.get(0));
    }

    /** The game in a {@link Draft#state stored form}. */
    public Draft<?, ?> restore(Label label, String state) {
        return restore(named(label.type()), label, state);
    }

    static <G extends Game<G, M>, M> Draft<G, M> restore(GameKind<G, M> kind, Label label, String state) {
        return new Draft<>(kind, Json.readStored(state, kind::restore), label);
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
