package dev.wordyard.challenges.roster;

import dev.wordyard.core.Digest;
import dev.wordyard.core.Entropy;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.lambda.PlayerTokens;
import java.util.Locale;

/** The codes on pupils' cards, and the tokens that they stand for. */
final class Codes {
    /** Without 0, 1, I, L and O, which a child would confuse. Twelve of them hold 59 bits. */
    private static final String ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

    private static final int GROUPS = 3;
    private static final int GROUP_LENGTH = 4;

    private Codes() {}

    static String draw() {
        SeededRandom random = Entropy.random();
        StringBuilder code = new StringBuilder();
        for (int place = 0; place < GROUPS * GROUP_LENGTH; place++) {
            code.append(place > 0 && place % GROUP_LENGTH == 0 ? "-" : "")
                    .append(ALPHABET.charAt(random.nextInt(ALPHABET.length())));
        }
        return code.toString();
    }

    /** The same for every way of typing a code: in any case, with or without spaces and hyphens. */
    static String keyOf(String typed) {
        return Digest.of("code", typed.replaceAll("[^\\p{L}\\p{N}]", "").toUpperCase(Locale.ROOT))
                .id();
    }

    /** A new code is a new token, so checking one on a move needs no read. */
    static String tokenOf(String classId, String code) {
        return PlayerTokens.derivedFrom(Digest.of("pupil", classId, code));
    }
}
