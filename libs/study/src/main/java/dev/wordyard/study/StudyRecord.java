package dev.wordyard.study;

import dev.wordyard.core.Digest;
import dev.wordyard.core.Limits;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.study.Memory;
import dev.wordyard.engine.study.Result;
import dev.wordyard.engine.words.Word;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What one player remembers of one source's terms, and the games that may have more to tell.
 *
 * <p>No move writes to it. A game is noted here before it is stored, and its results are collected whenever the record
 * is next read. The same item says which results have been counted, so none counts twice or is lost.
 *
 * @param revision that of the source when {@code cards} last had exactly its terms, or -1
 * @param practised whether practice was ever asked for, and not only ordinary games
 * @param cards by the {@link #idOf id} of their term
 * @param days how many terms were learning and known, on the last days with a result
 */
record StudyRecord(int revision, boolean practised, Map<String, Card> cards, List<OpenGame> open, List<Day> days) {
    static final StudyRecord EMPTY = new StudyRecord(-1, false, Map.of(), List.of(), List.of());
    static final int DAYS_KEPT = 60;
    /** One call reads them all. Of older unfinished games, what was played has been counted. */
    private static final int MOST_OPEN_GAMES = 50;
    /** Twice a full list, for terms that ordinary games bring in before the record is next matched to its source. */
    private static final int MOST_CARDS = 2 * Limits.ENTRIES_PER_LIST;

    private static final int ID_BYTES = 6;

    /** @param dealt how often it was in a game while it was new */
    record Card(Optional<Memory> memory, int dealt) {
        static final Card NEW = new Card(Optional.empty(), 0);
    }

    /** @param since when it began or, if later, when its last result was counted */
    record OpenGame(String id, long since, List<String> counted) implements JsonRecord {}

    /** @param day days since 1970, in UTC */
    record Day(long day, int learning, int known) implements JsonRecord {}

    /** The same while a term keeps its letters, whatever becomes of its clue or its place. */
    static String idOf(Word term) {
        return Digest.of(term.key()).text(ID_BYTES);
    }

    Card cardOf(Word term) {
        return cards.getOrDefault(idOf(term), Card.NEW);
    }

    boolean has(Word term) {
        return cards.containsKey(idOf(term));
    }

    Stream<Memory> memories() {
        return cards.values().stream().flatMap(card -> card.memory().stream());
    }

    /** With a card for each of the source's terms, and for no other. */
    StudyRecord matching(Material material) {
        Map<String, Card> current = new TreeMap<>();
        material.terms()
                .forEach(term -> current.put(
                        idOf(term.entry().term()), cardOf(term.entry().term())));
        return new StudyRecord(material.revision(), practised, current, open, days);
    }

    StudyRecord opening(String gameId, List<Word> terms, boolean practice, long now) {
        boolean repeated = open.stream().anyMatch(game -> game.id().equals(gameId));
        Map<String, Card> dealt = new TreeMap<>(cards);
        for (Word term : terms) {
            Card card = cardOf(term);
            if (card.memory().isEmpty() && (dealt.size() < MOST_CARDS || dealt.containsKey(idOf(term)))) {
                dealt.put(
                        idOf(term),
                        new Card(Optional.empty(), repeated ? Math.max(1, card.dealt()) : card.dealt() + 1));
            }
        }
        List<OpenGame> games = repeated
                ? open
                : Stream.concat(open.stream(), Stream.of(new OpenGame(gameId, now, List.of())))
                        .skip(Math.max(0, open.size() + 1 - MOST_OPEN_GAMES))
                        .toList();
        return new StudyRecord(dealt.size() == cards.size() ? revision : -1, practised || practice, dealt, games, days);
    }

    /** With those of the game's results that it has not counted yet, as reviews at that time. */
    StudyRecord counting(OpenGame game, List<Result> results, long time, long now) {
        Map<String, Card> reviewed = new TreeMap<>(cards);
        List<String> counted = new ArrayList<>(game.counted());
        for (Result result : results) {
            String id = idOf(result.term());
            if (cards.containsKey(id) && !counted.contains(id)) {
                Memory memory = cardOf(result.term())
                        .memory()
                        .map(known -> known.after(result.performance(), time))
                        .orElseGet(() -> Memory.first(result.performance(), time));
                reviewed.put(id, new Card(Optional.of(memory), 0));
                counted.add(id);
            }
        }
        if (counted.size() == game.counted().size()) {
            return this;
        }
        List<OpenGame> games = open.stream()
                .map(each -> each.id().equals(game.id()) ? new OpenGame(game.id(), now, counted) : each)
                .toList();
        return new StudyRecord(revision, practised, reviewed, games, days).noting(dayOf(time));
    }

    StudyRecord closing(OpenGame game) {
        return new StudyRecord(
                revision,
                practised,
                cards,
                open.stream().filter(each -> !each.id().equals(game.id())).toList(),
                days);
    }

    private StudyRecord noting(long day) {
        long latest =
                days.isEmpty() ? day : Math.max(day, days.get(days.size() - 1).day());
        List<Day> noted = new ArrayList<>(
                days.stream().filter(each -> each.day() < latest).toList());
        noted.add(tally(latest));
        return new StudyRecord(
                revision, practised, cards, open, noted.subList(Math.max(0, noted.size() - DAYS_KEPT), noted.size()));
    }

    /** The terms as they now stand. */
    Day tally(long day) {
        int known = (int) memories().filter(Memory::isKnown).count();
        return new Day(day, (int) memories().count() - known, known);
    }

    static long dayOf(long seconds) {
        return LocalDate.ofInstant(Instant.ofEpochSecond(seconds), ZoneOffset.UTC)
                .toEpochDay();
    }
}
