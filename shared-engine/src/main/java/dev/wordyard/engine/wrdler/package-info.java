/**
 * Wrdler. The rules are all in {@link Wrdler}, which holds a {@link Board} drawn from a {@link Wordlist} and a player's
 * {@link Progress} on it.
 */
package dev.wordyard.engine.wrdler;
