package dev.wordyard.core;

/** Who owns something: a hash of the player's token, which is safe to store. */
public record PlayerId(String value) {}
