package dev.wordyard.core;

import java.util.Locale;

/** Every reason to refuse a request. docs/api/errors.yaml publishes this list, and a test keeps the two equal. */
public enum ErrorCode {
    ANSWER_LENGTH(Kind.INVALID),
    ARCHIVE_TOO_LARGE(Kind.TOO_LARGE),
    ATTEMPT_USED(Kind.INVALID),
    BAD_LETTER(Kind.INVALID),
    BAD_WORD(Kind.INVALID),
    BODY_TOO_LARGE(Kind.TOO_LARGE),
    CATEGORY_NOT_FOUND(Kind.NOT_FOUND),
    CATEGORY_TOO_LARGE(Kind.TOO_LARGE),
    CELL_OFF_GRID(Kind.INVALID),
    CELL_SETTLED(Kind.INVALID),
    CELL_UNCOVERED(Kind.INVALID),
    CHALLENGE_CLOSED(Kind.INVALID),
    CHALLENGE_NOT_FOUND(Kind.NOT_FOUND),
    CLASS_NOT_FOUND(Kind.NOT_FOUND),
    CLOSES_IN_PAST(Kind.INVALID),
    CODE_NOT_FOUND(Kind.NOT_FOUND),
    CONFLICTING_ROWS(Kind.INVALID),
    COURSE_NOT_FOUND(Kind.NOT_FOUND),
    DAMAGED_FILE(Kind.UNUSABLE),
    DOCUMENT_NOT_FOUND(Kind.NOT_FOUND),
    DUPLICATE_TERM(Kind.INVALID),
    ENCRYPTED_FILE(Kind.UNUSABLE),
    ENTRY_NOT_FOUND(Kind.NOT_FOUND),
    FILE_TOO_LARGE(Kind.TOO_LARGE),
    GAME_NOT_FOUND(Kind.NOT_FOUND),
    GAME_NOT_OVER(Kind.INVALID),
    GAME_NOT_OWNED(Kind.INVALID),
    GAME_OVER(Kind.INVALID),
    HARD_MODE(Kind.INVALID),
    HINT_USED(Kind.INVALID),
    IDEMPOTENCY_KEY_REUSED(Kind.INVALID),
    INTERNAL_ERROR(Kind.INTERNAL),
    INVALID_FIELD(Kind.INVALID),
    INVALID_JSON(Kind.INVALID),
    INVALID_TOKEN(Kind.UNAUTHENTICATED),
    LESSON_NOT_STARTED(Kind.INVALID),
    LETTER_REPEATED(Kind.INVALID),
    LIST_NOT_FOUND(Kind.NOT_FOUND),
    METHOD_NOT_ALLOWED(Kind.WRONG_METHOD),
    MISSING_FIELD(Kind.INVALID),
    MODEL_NEEDED(Kind.UNUSABLE),
    NO_CLUES(Kind.UNUSABLE),
    NO_ENTRIES(Kind.UNUSABLE),
    NO_FREE_LETTERS(Kind.INVALID),
    NO_HINT_TOKENS(Kind.INVALID),
    NO_HINTS(Kind.INVALID),
    NO_HINTS_LEFT(Kind.INVALID),
    NO_ROWS(Kind.INVALID),
    NO_SUCH_CLUE(Kind.INVALID),
    NO_SUCH_ROUND(Kind.INVALID),
    NO_TEXT(Kind.UNUSABLE),
    NO_TRANSLATIONS(Kind.UNUSABLE),
    NO_USABLE_WORDS(Kind.UNUSABLE),
    NO_WORD_FITS(Kind.UNUSABLE),
    NO_WORDLE_WORDS(Kind.UNUSABLE),
    NOT_A_HIDDEN_LETTER(Kind.INVALID),
    NOT_A_LETTER_CELL(Kind.INVALID),
    NOT_A_LIST(Kind.UNUSABLE),
    NOT_A_PICTURE(Kind.UNUSABLE),
    NOT_IN_CLASS(Kind.FORBIDDEN),
    NOT_IN_WORD_LIST(Kind.INVALID),
    NOT_YOURS(Kind.FORBIDDEN),
    NOTHING_TO_HINT(Kind.INVALID),
    OFFENSIVE_NAME(Kind.INVALID),
    PRINT_TOO_LARGE(Kind.UNUSABLE),
    PICTURE_NOT_FOUND(Kind.NOT_FOUND),
    PICTURE_TOO_LARGE(Kind.TOO_LARGE),
    PUPIL_NOT_FOUND(Kind.NOT_FOUND),
    RATE_LIMITED(Kind.TOO_FREQUENT),
    REVEAL_FIRST(Kind.INVALID),
    ROUND_COMPLETE(Kind.INVALID),
    ROUTE_NOT_FOUND(Kind.NOT_FOUND),
    SCANNED_FILE(Kind.UNUSABLE),
    SCOPE_TOO_LARGE(Kind.INVALID),
    SELECT_IN_CHALLENGE(Kind.INVALID),
    STALE_REVISION(Kind.CONFLICT),
    TEXT_TOO_LONG(Kind.INVALID),
    TOKEN_REQUIRED(Kind.UNAUTHENTICATED),
    TOO_FEW_TERMS(Kind.UNUSABLE),
    TOO_MANY_CHALLENGES(Kind.INVALID),
    TOO_MANY_CLASSES(Kind.INVALID),
    TOO_MANY_DOCUMENTS(Kind.INVALID),
    TOO_MANY_ENTRIES(Kind.INVALID),
    TOO_MANY_LETTERS_FOR_PUZ(Kind.UNUSABLE),
    TOO_MANY_LISTS(Kind.INVALID),
    TOO_MANY_MEMBERS(Kind.INVALID),
    TOO_MANY_PICTURES(Kind.INVALID),
    TOO_MANY_TERMS(Kind.INVALID),
    UNAVAILABLE(Kind.UNAVAILABLE_NOW),
    UNPRINTABLE_LETTER(Kind.UNUSABLE),
    UNRANKED_GAME(Kind.INVALID),
    UNSUPPORTED_FILE(Kind.UNUSABLE),
    WORD_REPEATED(Kind.INVALID),
    WRONG_ALPHABET(Kind.INVALID),
    WRONG_LENGTH(Kind.INVALID),
    ;

    /** What sort of problem a code names, from which the HTTP layer takes its status. */
    public enum Kind {
        INVALID,
        UNAUTHENTICATED,
        FORBIDDEN,
        NOT_FOUND,
        WRONG_METHOD,
        /** The caller acted on a state that has changed since. */
        CONFLICT,
        TOO_LARGE,
        /** The input is well formed, but holds nothing usable. */
        UNUSABLE,
        TOO_FREQUENT,
        INTERNAL,
        UNAVAILABLE_NOW
    }

    private final Kind kind;

    ErrorCode(Kind kind) {
        this.kind = kind;
    }

    /** The constant for a published code, such as one that the engine's rules gave. */
    public static ErrorCode of(String code) {
        return valueOf(code.toUpperCase(Locale.ROOT));
    }

    public Kind kind() {
        return kind;
    }
}
