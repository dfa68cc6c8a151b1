package dev.wordyard.library.lists;

/** A line of text with its number, from 1. */
record Line(int number, String text) {
    boolean isBlank() {
        return text.isBlank();
    }

    Line with(String changed) {
        return new Line(number, changed);
    }
}
