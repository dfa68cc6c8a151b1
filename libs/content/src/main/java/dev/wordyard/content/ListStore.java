package dev.wordyard.content;

import dev.wordyard.core.Creation;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Players' saved word lists. An unknown id is refused, and so is another player's. */
public final class ListStore {
    /** A list without its entries. */
    public record Summary(String id, String name, int revision, int entryCount, Instant createdAt, Instant updatedAt) {}

    /** A list with its entries. {@code keepArticles} tells an editor how to treat a term that is added later. */
    public record SavedList(Summary summary, List<Entry> entries, boolean keepArticles) {
        public List<Word> terms() {
            return entries.stream().map(Entry::term).toList();
        }

        public SpellingRules rules() {
            return rulesOf(entries);
        }
    }

    private record Label(String name, int count) implements JsonRecord {}

    private record Content(
            List<List<String>> entries,
            Optional<RulesForm> rules,
            @OmitIfEmpty boolean keepArticles) implements JsonRecord {}

    private static final ChunkedStore.Kind<Label> KIND = new ChunkedStore.Kind<>(
            "list", Label.class, Limits.LISTS_PER_PLAYER, ErrorCode.LIST_NOT_FOUND, ErrorCode.TOO_MANY_LISTS);

    private final ChunkedStore<Label> store;
    private final ListShares shares;

    private final StudyItems study;

    public ListStore(Database database, Clock clock) {
        this.study = new StudyItems(database);
        this.store = new ChunkedStore<>(database, clock, KIND);
        this.shares = new ListShares(database);
    }

    public SavedList get(PlayerId owner, String id) {
        return listOf(store.get(owner, id));
    }

    /** Also clears a list whose entries were deleted while it was being saved. */
    public SavedList getOrClear(PlayerId owner, String id) {
        return listOf(store.getOrClear(owner, id));
    }

    public Optional<SavedList> find(PlayerId owner, String id) {
        return store.find(owner, id).map(ListStore::listOf);
    }

    /** The last changed first. */
    public List<Summary> summaries(PlayerId owner) {
        return store.manifests(owner).stream().map(ListStore::summaryOf).toList();
    }

    /** A repeated request gets the list that the first one made, as it now stands. */
    public SavedList create(PlayerId owner, Creation creation, String name, List<Entry> entries, boolean keepArticles) {
        Manifest<Label> manifest =
                store.create(owner, creation, new Label(name, entries.size()), content(entries, keepArticles));
        return creation.keyed() ? get(owner, manifest.id()) : new SavedList(summaryOf(manifest), entries, keepArticles);
    }

    /** With a revision, a list that has changed since that one is refused. */
    public SavedList replace(
            PlayerId owner,
            String id,
            Optional<Integer> revision,
            String name,
            List<Entry> entries,
            boolean keepArticles) {
        Manifest<Label> manifest =
                store.replace(owner, id, revision, new Label(name, entries.size()), content(entries, keepArticles));
        return new SavedList(summaryOf(manifest), entries, keepArticles);
    }

    /** Gives the code by which anyone may read the list, as it then stands. */
    public String share(PlayerId owner, String id) {
        return shares.share(owner, store.manifest(owner, id).id());
    }

    public Optional<String> shareCode(PlayerId owner, String id) {
        return shares.of(owner, store.manifest(owner, id).id()).map(ListShares.Share::code);
    }

    public void withdraw(PlayerId owner, String id) {
        shares.withdraw(owner, store.manifest(owner, id).id());
    }

    public SavedList shared(String code) {
        return shares.find(code)
                .flatMap(share -> find(new PlayerId(share.owner()), share.list()))
                .orElseThrow(() -> Refusal.notFound(ErrorCode.LIST_NOT_FOUND));
    }

    public void delete(PlayerId owner, String id) {
        study.delete(owner, new SourceId(SourceId.Kind.LIST, id));
        store.delete(owner, id);
        shares.withdraw(owner, id);
    }

    /** Does nothing when the list has gone already. */
    public void deleteIfOwned(PlayerId owner, String id) {
        store.deleteIfOwned(owner, id);
    }

    /** Safe to repeat after an interruption. */
    public void deleteAll(PlayerId owner) {
        store.deleteAll(owner);
        shares.withdrawAll(owner);
    }

    private static String content(List<Entry> entries, boolean keepArticles) {
        return Json.write(new Content(EntryForm.write(entries), RulesForm.of(rulesOf(entries)), keepArticles));
    }

    private static SpellingRules rulesOf(List<Entry> entries) {
        return SpellingRules.of(entries.stream().map(Entry::term).toList());
    }

    private static SavedList listOf(ChunkedStore.Item<Label> item) {
        Content content = Json.read(item.content(), Content.class);
        return new SavedList(
                summaryOf(item.manifest()),
                EntryForm.read(content.entries(), RulesForm.read(content.rules())),
                content.keepArticles());
    }

    private static Summary summaryOf(Manifest<Label> manifest) {
        return new Summary(
                manifest.id(),
                manifest.label().name(),
                manifest.revision(),
                manifest.label().count(),
                manifest.createdAt(),
                manifest.updatedAt());
    }
}
