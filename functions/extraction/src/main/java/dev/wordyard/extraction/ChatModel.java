package dev.wordyard.extraction;

/** A language model's service. */
interface ChatModel {
    /** Makes one call, with no retry, and gives the text of a complete answer. */
    String answer(Question question, Deadline deadline) throws ModelFailure, InterruptedException;
}
