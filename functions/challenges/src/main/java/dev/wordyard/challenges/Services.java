package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.ClassStore;
import dev.wordyard.core.Caller;
import dev.wordyard.core.PlayerId;
import dev.wordyard.dynamo.Database;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.study.DocumentTerms;
import dev.wordyard.study.StudyReports;
import dev.wordyard.terms.TermFinder;
import java.time.Clock;

/** The stores and services that this function's routes share. */
record Services(
        Database database,
        Clock clock,
        GameKinds kinds,
        ChallengeStore challenges,
        ClassStore classes,
        GameStore games,
        Attempts attempts,
        ChallengeFactory factory,
        Marks marks,
        Lobby lobby,
        StudyReports study) {
    static Services of(Database database, Clock clock, GameKinds kinds, TermFinder finder) {
        ChallengeStore challenges = new ChallengeStore(database);
        Attempts attempts = new Attempts(database, clock, kinds);
        return new Services(
                database,
                clock,
                kinds,
                challenges,
                new ClassStore(database, clock),
                new GameStore(database, clock),
                attempts,
                new ChallengeFactory(database, clock, kinds, challenges, attempts),
                new Marks(database, clock, kinds),
                new Lobby(database, clock),
                new StudyReports(database, clock, kinds, new DocumentTerms(database, clock, finder)));
    }

    Participant participant(Caller caller, String challengeId) {
        PlayerId player = caller.requirePlayer();
        return Participant.of(challenges.get(challengeId), player, classes);
    }

    ChallengeView view(ChallengeDetails challenge) {
        return ChallengeView.of(challenge, kinds, clock.instant());
    }

    /** An older challenge does not store the count. */
    int wordCount(Challenge challenge) {
        return challenge.wordCount() > 0
                ? challenge.wordCount()
                : challenge.entries(kinds).size();
    }
}
