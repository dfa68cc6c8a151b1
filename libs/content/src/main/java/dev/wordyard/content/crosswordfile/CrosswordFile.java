package dev.wordyard.content.crosswordfile;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.Refusal;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import java.util.Locale;

/** A crossword from a .puz or .ipuz file. The title is empty when the file has none. */
public record CrosswordFile(String title, CrosswordPuzzle puzzle) {
    /** Whether a file is one of these, by its content, or by its name if it is too damaged to tell. */
    public static boolean isOne(String name, byte[] content) {
        return PuzReader.start(content) >= 0
                || IpuzReader.recognises(content)
                || name.toLowerCase(Locale.ROOT).matches("(?s).*\\.i?puz");
    }

    /** Reads a puzzle whose sides are at most so long, or refuses the file and says why. */
    public static CrosswordFile read(byte[] content, int largestSide) {
        if (content.length > Limits.FILE_BYTES) {
            throw new Refusal(
                    ErrorCode.FILE_TOO_LARGE, "A file may be at most " + Limits.FILE_BYTES / 1024 / 1024 + " MB.");
        }
        if (PuzReader.start(content) >= 0) {
            return new PuzReader(content).read(largestSide);
        }
        if (IpuzReader.recognises(content)) {
            return new IpuzReader(content).read(largestSide);
        }
        throw new Refusal(ErrorCode.NOT_A_CROSSWORD, "That is not a .puz or .ipuz file, or its beginning is damaged.");
    }
}
