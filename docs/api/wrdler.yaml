schemas:
  WrdlerWordlist:
    type: string
    enum: [classic, fourth_grade, wordlist]
    description: "`classic` when left out. Russian and Spanish have only that one."

  WrdlerMode:
    type: string
    enum: [classic, strict]
    description: In `classic`, the default, a correct guess permits another. In `strict` it does not.

  NewWrdler:
    allOf:
      - $ref: "games.yaml#/schemas/NewGameBase"
      - type: object
        required: [type]
        properties:
          type: { type: string, enum: [wrdler] }
          wordlist: { $ref: "#/schemas/WrdlerWordlist" }
          mode: { $ref: "#/schemas/WrdlerMode" }

  WrdlerGuess:
    description: |
      A free letter, a cell to uncover or a word. `correct` says whether the move uncovered any letter.
      A refused move costs nothing: `bad_letter`, `letter_repeated`, `no_free_letters`, `cell_off_grid`,
      `cell_uncovered`, `bad_word`, `word_repeated`, `reveal_first`, `game_over`.
    oneOf:
      - type: object
        required: [letter]
        properties:
          letter: { type: string }
      - type: object
        required: [cell]
        properties:
          cell: { $ref: "common.yaml#/schemas/Cell" }
      - type: object
        required: [word]
        properties:
          word: { type: string }

  WrdlerState:
    unevaluatedProperties: false
    allOf:
      - $ref: "games.yaml#/schemas/GameBase"
      - type: object
        required: [type, wordlist, mode, grid, can_guess, free_letters, incorrect_guesses, words]
        properties:
          type: { type: string, enum: [wrdler] }
          wordlist: { $ref: "#/schemas/WrdlerWordlist" }
          mode: { $ref: "#/schemas/WrdlerMode" }
          grid:
            type: array
            description: '6 rows of 8: `null` covered, `""` empty, or a letter. An ended game has no covers.'
            items: { type: array, items: { type: [string, "null"] } }
          can_guess: { type: boolean }
          free_letters: { type: array, maxItems: 2, items: { type: string }, description: Those used. }
          incorrect_guesses: { type: array, maxItems: 10, items: { type: string } }
          words:
            type: array
            description: The solved words, from the top row.
            items: { $ref: "#/schemas/WrdlerWord" }
          missed_words: { type: array, items: { type: string }, description: Present once the game is over. }
          tier:
            type: string
            enum: [Keep practicing, Good, Great, Fantastic]
            description: Present once the game is over.

  WrdlerWord:
    type: object
    required: [text, row, points]
    additionalProperties: false
    properties:
      text: { type: string }
      row: { type: integer }
      points: { type: integer, description: "The word's length, plus one for each letter still hidden when it was guessed." }
