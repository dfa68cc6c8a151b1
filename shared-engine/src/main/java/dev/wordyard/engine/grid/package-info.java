/**
 * Geometry for any board: {@link Grid}, {@link Cell}, {@link Direction} and {@link Line}.
 *
 * <p>Both generators also share what is here: {@link Shortlist} sifts their word list, and {@link Generated} pairs a
 * puzzle with the words that it leaves out.
 */
package dev.wordyard.engine.grid;
