package dev.wordyard.study;

import dev.wordyard.content.SourceId;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.study.PracticeOrder;
import dev.wordyard.engine.study.Studied;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.Games;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.OrderedTerms;
import dev.wordyard.games.Session;
import dev.wordyard.terms.Interleaving;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Makes a player's games: in practice order if that is asked for, and noted in the records that their results feed. */
public final class StudiedGames {
    private static final String PRACTICE = "practice";
    private static final String MISSED_IN = "missedIn";
    /** An ordinary game of a document draws on this many of its best terms. */
    private static final int BEST_TERMS = 30;

    private final StudyStore store;
    private final Materials materials;
    private final Games games;

    public StudiedGames(Database database, Clock clock, GameKinds kinds, DocumentTerms documentTerms) {
        this.store = new StudyStore(database, kinds, clock);
        this.materials = new Materials(database, clock, documentTerms);
        this.games = new Games(database, kinds, clock);
    }

    /** The game that is about to be stored under this id. */
    public Draft<?, ?> draft(GameKind<?, ?> kind, NewGame request, String gameId) {
        Fields options = request.options();
        if (options.has(MISSED_IN)) {
            return ofMissed(kind, request, gameId);
        }
        boolean practice = options.flag(PRACTICE, false);
        if (practice || (Materials.namesDocuments(options) && !kind.readsDocuments())) {
            return ofMaterials(kind, request, gameId, practice);
        }
        Draft<?, ?> draft = kind.create(request);
        Optional<PlayerId> player = request.caller().player();
        if (player.isEmpty() || !(draft.game() instanceof Studied)) {
            return draft;
        }
        Map<SourceId, List<Word>> dealt = Materials.namesDocuments(options)
                ? materials.byDocument(player.get(), options, termsOf(draft))
                : Materials.wordsIn(options)
                        .map(source -> Map.of(source, termsOf(draft)))
                        .orElse(Map.of());
        return noted(
                draft,
                player.get(),
                dealt,
                (source, study) -> study.opening(gameId, dealt.getOrDefault(source, List.of()), false, store.now()));
    }

    private Draft<?, ?> ofMaterials(GameKind<?, ?> kind, NewGame request, String gameId, boolean practice) {
        PlayerId player = request.caller().requirePlayer();
        Materials.Selection selection = materials.named(player, request.options());
        Draft<?, ?> draft = kind.create(request.withTerms(
                practice ? inPracticeOrder(player, selection) : atRandom(selection, request.random())));
        List<Word> terms = termsOf(draft);
        Map<SourceId, List<Word>> dealt = new LinkedHashMap<>();
        Map<SourceId, Material> bySource = new HashMap<>();
        for (Material material : selection.materials()) {
            dealt.put(material.source(), terms.stream().filter(material::has).toList());
            bySource.put(material.source(), material);
        }
        return noted(
                draft,
                player,
                dealt,
                (source, study) -> study.matching(Objects.requireNonNull(bySource.get(source)))
                        .opening(gameId, dealt.getOrDefault(source, List.of()), practice, store.now()));
    }

    private OrderedTerms inPracticeOrder(PlayerId player, Materials.Selection selection) {
        record Studying(Term term, StudyRecord.Card card) {}
        List<List<Studying>> perSource = new ArrayList<>();
        for (Material material : selection.materials()) {
            StudyRecord study = store.find(player, material.source()).orElse(StudyRecord.EMPTY);
            perSource.add(material.terms().stream()
                    .map(term -> new Studying(term, study.cardOf(term.entry().term())))
                    .toList());
        }
        // A new term that was dealt and never tried waits, or every abandoned game would be dealt again.
        List<Studying> all = Interleaving.of(perSource).stream()
                .sorted(Comparator.comparingInt(each -> each.card().dealt()))
                .toList();
        List<List<Term>> groups = new ArrayList<>();
        for (List<Studying> group :
                PracticeOrder.groups(all, each -> each.card().memory(), store.now())) {
            groups.addAll(group.stream()
                    .collect(Collectors.groupingBy(
                            each -> each.card().dealt(),
                            TreeMap::new,
                            Collectors.mapping(Studying::term, Collectors.toList())))
                    .values());
        }
        Set<Word> unmet = all.stream()
                .filter(each -> each.card().memory().isEmpty())
                .map(each -> each.term().entry().term())
                .collect(Collectors.toSet());
        return new OrderedTerms(selection.title(), languageOf(selection), groups, unmet, selection.usualCount());
    }

    private static OrderedTerms atRandom(Materials.Selection selection, SeededRandom random) {
        List<Term> ranked = Interleaving.of(
                selection.materials().stream().map(Material::terms).toList());
        int best = Math.min(BEST_TERMS, ranked.size());
        List<List<Term>> groups =
                List.of(random.shuffled(ranked.subList(0, best)), ranked.subList(best, ranked.size()));
        return new OrderedTerms(selection.title(), languageOf(selection), groups, Set.of(), selection.usualCount());
    }

    private static Language languageOf(Materials.Selection selection) {
        return selection.materials().get(0).language();
    }

    /** Its other terms follow, for a game that needs more. It is unranked, since the player has seen the answers. */
    private Draft<?, ?> ofMissed(GameKind<?, ?> kind, NewGame request, String gameId) {
        PlayerId player = request.caller().requirePlayer();
        Session<?, ?> ended =
                games.open(request.caller(), request.options().get(MISSED_IN).text());
        if (!ended.game().isOver()) {
            throw new Refusal(ErrorCode.GAME_NOT_OVER, "Finish this game before practising its words.");
        }
        Set<Word> missedWords = Set.copyOf(ended.game().missedWords());
        List<Term> terms = ended.again().entries().stream().map(Term::of).toList();
        List<Term> missed = terms.stream()
                .filter(term -> missedWords.contains(term.entry().term()))
                .toList();
        List<Term> others = terms.stream()
                .filter(term -> !missedWords.contains(term.entry().term()))
                .toList();
        Draft<?, ?> made = kind.create(request.withTerms(new OrderedTerms(
                ended.info().title(),
                ended.info().label().language(),
                List.of(missed, others),
                Set.of(),
                Optional.of(missed.size()).filter(count -> count > 0))));

        Map<SourceId, List<Word>> dealt = new LinkedHashMap<>();
        for (String key : ended.info().label().sources()) {
            SourceId source = SourceId.parse(key);
            store.find(player, source)
                    .ifPresent(study -> dealt.put(
                            source, termsOf(made).stream().filter(study::has).toList()));
        }
        return noted(
                made.with(made.label().unranked()),
                player,
                dealt,
                (source, study) -> study.opening(gameId, dealt.getOrDefault(source, List.of()), true, store.now()));
    }

    private Draft<?, ?> noted(
            Draft<?, ?> draft,
            PlayerId player,
            Map<SourceId, List<Word>> dealt,
            BiFunction<SourceId, StudyRecord, StudyRecord> opening) {
        if (!(draft.game() instanceof Studied)) {
            return draft;
        }
        List<SourceId> sources = dealt.entrySet().stream()
                .filter(each -> !each.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
        sources.forEach(source -> store.update(player, source, study -> opening.apply(source, study)));
        return draft.with(draft.label().from(sources.stream().map(SourceId::key).toList()));
    }

    private static List<Word> termsOf(Draft<?, ?> draft) {
        return draft.entries().stream().map(Entry::term).toList();
    }
}
