package dev.wordyard.engine.study;

/**
 * What is known of one player's hold on one term.
 *
 * @param missed whether it was lost when it was last played
 */
public record Memory(Fsrs model, long reviewedAt, boolean missed) {
    private static final long DAY = 24 * 3600;
    /** Someone who studied last night and comes back this afternoon has come back a day later. */
    private static final long SLACK = 6 * 3600;

    private static final int DAYS_WHEN_KNOWN = 7;

    /** The first meeting shows what was known beforehand, and so is graded a step above the later ones. */
    public static Memory first(Performance performance, long time) {
        Fsrs.Grade grade = switch (performance) {
            case CLEAN -> Fsrs.Grade.EASY;
            case STRUGGLED -> Fsrs.Grade.GOOD;
            case HINTED -> Fsrs.Grade.HARD;
            case LOST -> Fsrs.Grade.AGAIN;
        };
        return new Memory(Fsrs.first(grade), time, performance == Performance.LOST);
    }

    public Memory after(Performance performance, long time) {
        Fsrs.Grade grade = switch (performance) {
            case CLEAN -> Fsrs.Grade.GOOD;
            case STRUGGLED -> Fsrs.Grade.HARD;
            case HINTED, LOST -> Fsrs.Grade.AGAIN;
        };
        long now = Math.max(time, reviewedAt);
        return new Memory(model.after(grade, (now - reviewedAt + SLACK) / DAY), now, performance == Performance.LOST);
    }

    /** A missed term is due at once. */
    public long dueAt() {
        return missed ? reviewedAt : reviewedAt + model.intervalDays() * DAY - SLACK;
    }

    public boolean isDue(long now) {
        return missed || dueAt() <= now;
    }

    /** Whether it should last a week. */
    public boolean isKnown() {
        return !missed && model.intervalDays() >= DAYS_WHEN_KNOWN;
    }

    public double recallChance(long now) {
        return model.recallChance(Math.max(0, now - reviewedAt) / (double) DAY);
    }
}
