package dev.wordyard.local;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The flags of scripts/run. */
record Options(
        String host,
        int port,
        Path data,
        Optional<URI> dynamodb,
        Optional<Path> wordBanks,
        boolean rateLimits,
        Optional<String> scale) {
    private static final List<String> WITH_VALUE =
            List.of("--host", "--port", "--data", "--dynamodb", "--word-banks", "--scale");
    private static final String RATE_LIMITS = "--rate-limits";
    private static final int HIGHEST_PORT = 65535;

    static Options parse(Path project, List<String> arguments) {
        Map<String, String> flags = flagsIn(arguments);
        return new Options(
                flags.getOrDefault("--host", "127.0.0.1"),
                port(flags.getOrDefault("--port", "3000")),
                Optional.ofNullable(flags.get("--data"))
                        .map(Path::of)
                        .orElse(project.resolve(".data"))
                        .toAbsolutePath(),
                Optional.ofNullable(flags.get("--dynamodb")).map(Options::endpoint),
                Optional.ofNullable(flags.get("--word-banks")).map(Options::folder),
                flags.containsKey(RATE_LIMITS) || flags.containsKey("--scale"),
                Optional.ofNullable(flags.get("--scale")));
    }

    private static Map<String, String> flagsIn(List<String> arguments) {
        Map<String, String> flags = new HashMap<>();
        for (var rest = arguments.iterator(); rest.hasNext(); ) {
            String[] flag = rest.next().split("=", 2);
            if (flag[0].equals(RATE_LIMITS)) {
                flags.put(RATE_LIMITS, "");
            } else if (!WITH_VALUE.contains(flag[0])) {
                throw new StartupException("Unknown flag " + flag[0] + ". See --help.");
            } else if (flag.length == 1 && !rest.hasNext()) {
                throw new StartupException(flag[0] + " needs a value.");
            } else {
                flags.put(flag[0], flag.length == 2 ? flag[1] : rest.next());
            }
        }
        return flags;
    }

    private static int port(String text) {
        if (!text.matches("\\d{1,5}") || Integer.parseInt(text) > HIGHEST_PORT) {
            throw new StartupException("--port must be a number from 0 to " + HIGHEST_PORT + ", not " + text + ".");
        }
        return Integer.parseInt(text);
    }

    private static URI endpoint(String text) {
        if (!text.matches("https?://([\\w.-]+|\\[[\\da-fA-F:]+])(:\\d{1,5})?/?")) {
            throw new StartupException("--dynamodb must be a URL such as http://127.0.0.1:8000, not " + text + ".");
        }
        return URI.create(text);
    }

    private static Path folder(String text) {
        if (!Files.isDirectory(Path.of(text))) {
            throw new StartupException("--word-banks must be a folder, and " + text + " is not one.");
        }
        return Path.of(text).toAbsolutePath();
    }
}
