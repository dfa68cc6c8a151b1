package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.Pupil;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Outcome;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What whoever manages a challenge sees.
 *
 * @param entries ended games from best to worst, then those in progress
 * @param answersWithheld true while the manager is playing the puzzle too, since missed words are its answers
 * @param pupils the roster by player, for an assignment
 */
record Results(List<GameInfo> entries, boolean answersWithheld, Map<PlayerId, Pupil> pupils) {
    record View(
            List<PlayerView> players,
            List<MissedWord> missedWords,
            boolean answersWithheld,
            @OmitIfEmpty List<String> waiting)
            implements JsonRecord {}

    record PlayerView(
            String entryId,
            String name,
            @Inline ProgressView progress,
            Optional<Integer> percent,
            @OmitIfEmpty boolean erased)
            implements JsonRecord {}

    static String enteredName(GameInfo entry) {
        return entry.label().entry().orElseThrow().playerName();
    }

    String nameOf(GameInfo entry) {
        return entry.owner().map(pupils::get).map(Pupil::name).orElseGet(() -> enteredName(entry));
    }

    View view(Map<String, Integer> wordsLacking, int words, List<Lobby.Waiting> lobby) {
        List<PlayerView> players = entries.stream()
                .map(entry -> new PlayerView(
                        entry.id(),
                        nameOf(entry),
                        ProgressView.of(entry),
                        Optional.ofNullable(wordsLacking.get(entry.id())).map(lacking -> Marks.percent(lacking, words)),
                        entry.isErased()))
                .toList();
        List<String> waiting = lobby.stream()
                .map(each -> Optional.ofNullable(pupils.get(each.player()))
                        .map(Pupil::name)
                        .orElse(each.name()))
                .filter(name -> !name.isEmpty())
                .sorted()
                .toList();
        return new View(
                players, answersWithheld ? List.of() : MissedWord.in(entries.stream()), answersWithheld, waiting);
    }

    List<String> missedIn(GameInfo entry) {
        return answersWithheld
                ? List.of()
                : entry.outcome().map(Outcome::missedWords).orElse(List.of());
    }
}
