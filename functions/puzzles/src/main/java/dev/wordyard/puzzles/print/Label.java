package dev.wordyard.puzzles.print;

import dev.wordyard.engine.words.Language;

/** The fixed texts of a printed puzzle. */
public enum Label {
    WORD_SEARCH("Word search", "Поиск слов"),
    CROSSWORD("Crossword", "Кроссворд"),
    NAME("Name", "Имя"),
    DATE("Date", "Дата"),
    COPY("No.", "Вариант"),
    ANSWER_KEY("Answer key", "Ответы"),
    FIND_WORDS("Find these words", "Найдите слова"),
    SOLVE_CLUES("Solve the clues and find the words", "Отгадайте и найдите слова"),
    ACROSS("Across", "По горизонтали"),
    DOWN("Down", "По вертикали"),
    WORD_BANK("Words to fit in", "Впишите слова"),
    LEFT_OUT("Left out", "Не вошли"),
    TOO_SHORT("too short", "слишком короткое"),
    TOO_LONG("too long for the grid", "длиннее сетки"),
    NO_ROOM("no room", "нет места");

    private final String english;
    private final String russian;

    Label(String english, String russian) {
        this.english = english;
        this.russian = russian;
    }

    String in(Language language) {
        return switch (language) {
            case ENGLISH -> english;
            case RUSSIAN -> russian;
        };
    }
}
