package dev.wordyard.games;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.game.Game;
import dev.wordyard.games.store.GameInfo.Label;
import java.util.List;

/** Some or all of the catalogue's kinds of game. The first is the default. */
public record GameKinds(List<GameKind<?, ?>> all) {
    public GameKinds withSharedRoutes() {
        return new GameKinds(all.stream().filter(kind -> !kind.hasOwnRoutes()).toList());
    }

    public GameKinds only(String type) {
        return new GameKinds(List.of(named(type)));
    }

    public List<String> types() {
        return all.stream().map(GameKind::type).toList();
    }

    /** A new game of the type that the options name. */
    public Draft<?, ?> create(NewGame request) {
        return chosenIn(request.options()).create(request);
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

    private static <G extends Game<G, M>, M> Draft<G, M> restore(GameKind<G, M> kind, Label label, String state) {
        return new Draft<>(kind, kind.restore(state), label);
    }

    /** To a function, a game of a kind that it does not serve does not exist. */
    public GameKind<?, ?> named(String type) {
        for (GameKind<?, ?> kind : all) {
            if (kind.type().equals(type)) {
                return kind;
            }
        }
        throw Refusal.notFound(ErrorCode.GAME_NOT_FOUND);
    }
}
