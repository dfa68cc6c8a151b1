package dev.wordyard.terms;

import dev.wordyard.terms.FoundTerms.Fallback;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The moment by which everything asked of a model must be over, its key, retries and resample included. */
record Deadline(long nanoTime) {
    static Deadline after(Duration limit) {
        return new Deadline(System.nanoTime() + limit.toNanos());
    }

    /** The time left; always positive. */
    Duration remaining() throws ModelFailure {
        long left = nanoTime - System.nanoTime();
        if (left < TimeUnit.MILLISECONDS.toNanos(1)) {
            throw passed();
        }
        return Duration.ofNanos(left);
    }

    /** Runs the work on a thread of its own, since a client's timeouts do not stop a reply that trickles. */
    <T> T run(Callable<T> work) throws ModelFailure {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task, "model-call");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(remaining().toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException late) {
            throw passed();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw ModelFailure.causedBy(interrupted);
        } catch (ExecutionException failed) {
            Throwable cause = failed.getCause() == null ? failed : failed.getCause();
            throw cause instanceof ModelFailure failure ? failure : ModelFailure.causedBy(cause);
        } finally {
            task.cancel(true);
        }
    }

    static ModelFailure passed() {
        return new ModelFailure(Fallback.TIMEOUT, "the deadline passed");
    }
}
