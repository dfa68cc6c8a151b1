package dev.wordyard.engine.words;

/** How a typed answer compares with the right one. The better comes first. */
public enum Match {
    RIGHT,
    /** Not accepted, but every letter is right apart from its marks: "ano" for "año". */
    ACCENT_ONLY,
    WRONG
}
