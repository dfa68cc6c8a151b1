package dev.wordyard.puzzles;

import dev.wordyard.content.PictureIds;
import dev.wordyard.core.Limits;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.words.Word;
import java.util.Optional;

/**
 * A clue of a request.
 *
 * @param asSent the string or object, which a JSON reply gives back
 * @param text what a file shows, which is nothing for a picture or a sound
 * @param picture only for an image that is named by its id
 */
record GivenClue(Object asSent, String text, Optional<String> picture) {
    private record Typed(String type, String value) implements JsonRecord {}

    private static final String TEXT = "TEXT";
    private static final int LONGEST_TYPE = 40;

    static GivenClue read(Field field) {
        if (field.isText()) {
            String text = limited(field);
            return new GivenClue(text, Word.tidy(text), Optional.empty());
        }
        Fields clue = field.object();
        String type = clue.find("type").map(each -> each.line(LONGEST_TYPE)).orElse(TEXT);
        String value = limited(clue.get("value"));
        return new GivenClue(
                new Typed(type, value),
                type.equalsIgnoreCase(TEXT) ? Word.tidy(value) : "",
                Optional.of(value).filter(id -> type.equalsIgnoreCase("IMAGE") && PictureIds.isId(id)));
    }

    private static String limited(Field field) {
        String text = field.text();
        if (text.codePointCount(0, text.length()) > Limits.CHARACTERS_PER_CLUE) {
            throw field.mustBe("at most " + Limits.CHARACTERS_PER_CLUE + " characters long");
        }
        return text;
    }
}
