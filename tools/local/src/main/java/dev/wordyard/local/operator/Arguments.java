package dev.wordyard.local.operator;

import dev.wordyard.local.StartupException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The words and flags of scripts/categories and scripts/leaderboard. */
record Arguments(List<String> words, Map<String, String> flags) {
    private static final List<String> FLAGS =
            List.of("--name", "--language", "--data", "--dynamodb", "--stack", "--region");

    static Arguments parse(List<String> given) {
        List<String> words = new ArrayList<>();
        Map<String, String> flags = new HashMap<>();
        for (Iterator<String> rest = given.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            String[] flag = word.split("=", 2);
            if (!word.startsWith("--")) {
                words.add(word);
            } else if (FLAGS.contains(flag[0]) && (flag.length == 2 || rest.hasNext())) {
                flags.put(flag[0], flag.length == 2 ? flag[1] : rest.next());
            } else {
                throw new StartupException(flag[0] + " is unknown or has no value. See --help.");
            }
        }
        if (Stream.of("--data", "--dynamodb", "--stack")
                        .filter(flags::containsKey)
                        .count()
                > 1) {
            throw new StartupException("Give only one of --data, --dynamodb and --stack.");
        }
        return new Arguments(words, flags);
    }

    Optional<String> flag(String name) {
        return Optional.ofNullable(flags.get(name));
    }
}
