package dev.wordyard.core;

/** How much a request may hold.  */
public final class Limits {
    public static final int BODY_BYTES = 64 * 1024;
    /** The longest word list with every character escaped, which takes up to 12 bytes for each. */
    public static final int LIST_BODY_BYTES = 4200 * 1024;

    public static final int FILE_BYTES = 4 * 1024 * 1024;
    /** The largest file in base64, with line breaks and escaped slashes. Lambda itself takes 6 MB. */
    public static final int UPLOAD_BODY_BYTES = 6000 * 1024;

    public static final int ENTRIES_PER_LIST = 500;
    public static final int LETTERS_PER_TERM = 40;
    public static final int CHARACTERS_PER_CLUE = 500;
    public static final int CHARACTERS_PER_DOCUMENT = 1_000_000;
    public static final int GRID_SIZE = 50;
    public static final int WORDS_PER_GAME = 50;
    public static final int COPIES_PER_PRINT = 50;
    public static final int LISTS_PER_PLAYER = 500;
    public static final int DOCUMENTS_PER_PLAYER = 100;

    private Limits() {}
}
