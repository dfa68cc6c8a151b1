package dev.wordyard.library;

import dev.wordyard.content.EntryView;
import dev.wordyard.core.Limits;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.words.Answers;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.ListLanguage;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.library.lists.Choices;
import dev.wordyard.library.lists.ListReader;
import dev.wordyard.library.lists.Note;
import dev.wordyard.library.lists.ParsedList;
import dev.wordyard.library.lists.Separator;
import dev.wordyard.library.lists.SeparatorText;
import dev.wordyard.library.lists.Splitter;
import java.util.List;
import java.util.Optional;

/** POST /api/lists/parse. */
final class ParseRoute {
    private static final int LAST_COLUMN = 49;

    /** The warnings are the notes' messages. */
    private record ParsedView(
            List<EntryView> entries,
            int total,
            Optional<String> language,
            List<String> warnings,
            List<NoteView> notes,
            ReadingView reading)
            implements JsonRecord {}

    private record NoteView(
            String code,
            String message,
            @OmitIfEmpty int row,
            @OmitIfEmpty String text) implements JsonRecord {}

    private record ReadingView(
            @Inline ParsedList.Layout layout, @Inline ParsedList.Origin origin) implements JsonRecord {}

    private ParseRoute() {}

    static Response parse(Request request) {
        Fields body = request.body();
        Choices choices = choices(body);
        Optional<ListLanguage> stated = body.find("language").map(Field::listLanguage);
        Optional<Integer> offset = body.find("offset").map(field -> field.integer(0, Integer.MAX_VALUE));
        ParsedList list = Upload.read(
                body,
                text -> ListReader.read(text, choices),
                (name, content) -> ListReader.read(name, content, choices));
        List<Entry> all = (offset.isPresent() ? list : list.withinLimit()).entries();
        Optional<ListLanguage> language = stated.or(() -> ListLanguage.propose(
                list.layout().columns().get(list.layout().termColumn()),
                all.stream()
                        .filter(ParseRoute::couldBeSaved)
                        .map(entry -> entry.term().display())
                        .toList()));
        return Response.json(new ParsedView(
                all.stream()
                        .skip(offset.orElse(0))
                        .limit(Limits.ENTRIES_PER_LIST)
                        .map(entry -> view(entry, language))
                        .toList(),
                all.size(),
                language.map(ListLanguage::tag),
                list.notes().stream().map(Note::message).toList(),
                list.notes().stream()
                        .map(note -> new NoteView(note.code(), note.message(), note.row(), note.text()))
                        .toList(),
                new ReadingView(list.layout(), list.origin())));
    }

    private static Choices choices(Fields body) {
        Optional<Integer> term = body.find("termColumn").map(field -> field.integer(0, LAST_COLUMN));
        Optional<Integer> definition = body.find("definitionColumn").map(field -> field.integer(-1, LAST_COLUMN));
        if (term.isPresent() && term.equals(definition)) {
            throw body.get("definitionColumn").mustBe("another column than termColumn");
        }
        return new Choices(
                Upload.encoding(body),
                body.find("sheet").map(Field::verbatim),
                separator(body),
                body.find("header").map(Field::flag),
                term,
                definition);
    }

    private static Optional<Splitter> separator(Fields body) {
        Optional<Splitter> named = body.find("separator").map(field -> field.choice(Separator.class));
        Optional<String> text = body.find("separatorText").map(Field::verbatim);
        if (text.isEmpty()) {
            return named;
        }
        if (named.isPresent()) {
            throw body.get("separatorText").mustBe("left out when separator is given");
        }
        if (!text.get().matches(".{1," + SeparatorText.MAX_LENGTH + "}")) {
            throw body.get("separatorText").mustBe("1 to " + SeparatorText.MAX_LENGTH + " characters on one line");
        }
        return Optional.of(new SeparatorText(Word.nfc(text.get())));
    }

    /** A term can be as long as the whole text, and then its language and answer would only cost time. */
    private static boolean couldBeSaved(Entry entry) {
        return entry.term().display().length() <= 2 * ListRoutes.MAX_TERM_CHARACTERS;
    }

    private static EntryView view(Entry entry, Optional<ListLanguage> language) {
        if (!couldBeSaved(entry)) {
            return EntryView.of(entry);
        }
        String term = entry.term().display();
        Word word = Word.of(term, Answers.of(term, language), new SpellingRules(language, false));
        return EntryView.of(new Entry(word, entry.definition()));
    }
}
