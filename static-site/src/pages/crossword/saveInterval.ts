// This file imports nothing, so that a load benchmark can use the page's own interval.

/**
 * How long after its first unsaved letter a crossword sends all that has been typed. They go sooner when the grid is
 * full, when the player leaves, and before a check if any lie outside the checked word, which the check itself writes.
 */
export const SAVE_INTERVAL_MS = 10_000;
