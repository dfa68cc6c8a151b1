/**
 * The Wordle solver. {@link Solver} is the way in: it gives the {@link Matches} of some rows, their {@link BestGuess}
 * and a game's {@link Review}, and its {@link Adviser} gives the same under likelihoods.
 *
 * <p>To read the search, start at {@code Planner}, which runs {@code Search} with ever more {@code Effort}. A search
 * takes each {@code Position}'s guesses from a {@code GuessQueue} and keeps what it learns in a {@code PositionCache}.
 * The tables that make it fast are listed in {@code Workspace}, and {@code Spelling} explains the idea behind them.
 * {@code WeightedPlanner} and {@code WeightedSearch} do likewise for words of unequal weight.
 */
package dev.wordyard.engine.solver;
