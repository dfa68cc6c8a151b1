package dev.wordyard.terms;

/** A language model's service. */
interface ChatModel {
    /** Makes one call, with no retry, and gives the text of a complete answer. */
    String answer(Prompt prompt, Deadline deadline) throws ModelFailure, InterruptedException;
}
