package dev.wordyard.content;

import dev.wordyard.core.Settings;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The shipped word banks, each replaced by the folder of its name under {@code WORD_BANKS} where there is one. */
public final class ConfiguredBanks implements WordBanks {
    private static final String VARIABLE = "WORD_BANKS";
    private static final Pattern BANK_NAME =
            Pattern.compile("([a-z]+)-([" + WordBank.SHORTEST + "-" + WordBank.LONGEST + "])");

    private final Map<String, WordBank> replacements;

    private ConfiguredBanks(Map<String, WordBank> replacements) {
        this.replacements = Map.copyOf(replacements);
    }

    /**
     * Reads the operator's banks at once, so that a broken one stops the function from starting instead of failing a
     * player's move.
     *
     * @throws IllegalStateException naming the folder, file and line at fault
     */
    public static WordBanks from(Settings settings) {
        return settings.find(VARIABLE).map(Path::of).map(ConfiguredBanks::read).orElseGet(WordBanks::shipped);
    }

    @Override
    public Optional<WordBank> find(Language language, int length) {
        return Optional.ofNullable(replacements.get(WordBank.name(language, length)))
                .or(() -> WordBanks.shipped().find(language, length));
    }

    private static WordBanks read(Path directory) {
        try {
            Map<String, WordBank> banks = new HashMap<>();
            for (Path folder : bankFolders(directory)) {
                WordBank bank = readBank(folder);
                banks.put(bank.name(), bank);
            }
            return new ConfiguredBanks(banks);
        } catch (IllegalArgumentException broken) {
            throw new IllegalStateException(VARIABLE + " is " + directory + ", but " + broken.getMessage(), broken);
        } catch (IOException failure) {
            throw new IllegalStateException(
                    VARIABLE + " is " + directory + ", but it cannot be read: " + failure, failure);
        }
    }

    /** The folders that are named like a bank or filled like one. Any other, such as {@code .git}, is passed over. */
    private static List<Path> bankFolders(Path directory) throws IOException {
        if (!Files.isDirectory(directory)) {
            throw new IllegalArgumentException("there is no such folder");
        }
        try (Stream<Path> entries = Files.list(directory)) {
            List<Path> folders = entries.filter(
                            entry -> nameOf(entry).matches() || Files.exists(entry.resolve("answers.txt")))
                    .sorted()
                    .toList();
            if (folders.isEmpty()) {
                throw new IllegalArgumentException("it holds no bank, such as en-5/answers.txt");
            }
            return folders;
        }
    }

    private static Matcher nameOf(Path folder) {
        return BANK_NAME.matcher(folder.getFileName().toString());
    }

    private static WordBank readBank(Path folder) throws IOException {
        Matcher name = nameOf(folder);
        Optional<Language> language = name.matches() ? Language.ofCode(name.group(1)) : Optional.empty();
        if (language.isEmpty()) {
            throw new IllegalArgumentException(folder.getFileName() + " is not a bank's name: "
                    + Stream.of(Language.values()).map(Language::code).collect(Collectors.joining(" or "))
                    + ", a hyphen, and a length from 4 to 7");
        }
        if (!Files.exists(folder.resolve("answers.txt"))) {
            throw new IllegalArgumentException(folder.getFileName() + "/answers.txt is missing");
        }
        return WordBank.of(
                language.get(),
                Integer.parseInt(name.group(2)),
                linesIfAny(folder.resolve("answers.txt")),
                linesIfAny(folder.resolve("guesses.txt")),
                linesIfAny(folder.resolve("familiar.txt")));
    }

    private static List<String> linesIfAny(Path file) throws IOException {
        try {
            return Files.exists(file) ? Files.readAllLines(file) : List.of();
        } catch (CharacterCodingException otherEncoding) {
            Path name = file.subpath(file.getNameCount() - 2, file.getNameCount());
            throw new IllegalArgumentException(name + " is not UTF-8. Save it in that encoding", otherEncoding);
        }
    }
}
