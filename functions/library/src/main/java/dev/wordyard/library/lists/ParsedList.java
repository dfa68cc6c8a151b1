package dev.wordyard.library.lists;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.library.files.EncodingSample;
import dev.wordyard.library.files.Unreadable;
import java.util.List;
import java.util.Optional;

/** A list as it was read. Entries that are too long to save are kept, with a note, so that their owner can mend them. */
public record ParsedList(List<Entry> entries, List<Note> notes, Layout layout, Origin origin) {
    /**
     * The table that was found, and the part of it that was read.
     *
     * @param columns a name for each, which is empty without a header
     * @param rows the first few below the header
     */
    public record Layout(
            Optional<Separator> separator,
            @OmitIfEmpty String separatorText,
            boolean header,
            List<String> columns,
            List<List<String>> rows,
            int termColumn,
            int definitionColumn)
            implements JsonRecord {}

    /** The sheet or the encoding that was read, and the others that could be. */
    public record Origin(
            @OmitIfEmpty String sheet,
            @OmitIfEmpty List<String> sheets,
            @OmitIfEmpty String encoding,
            @OmitIfEmpty List<EncodingSample> encodings)
            implements JsonRecord {
        static final Origin NONE = new Origin("", List.of(), "", List.of());
    }

    /** This list, unless it is longer than one that can be saved. */
    public ParsedList withinLimit() {
        if (entries.size() > Limits.ENTRIES_PER_LIST) {
            throw new Unreadable(
                    ErrorCode.TOO_MANY_ENTRIES, "A list holds at most 500 entries. Split this one into several.");
        }
        return this;
    }
}
