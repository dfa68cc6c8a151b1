schemas:
  WordleLength:
    type: integer
    minimum: 4
    maximum: 7

  NewWordle:
    allOf:
      - $ref: "games.yaml#/schemas/NewGameBase"
      - type: object
        required: [type]
        properties:
          type: { type: string, enum: [wordle] }
          list_id: { type: string, description: "The answer is a word of this saved list. With none that fits, it is a 422 `no_wordle_words`." }
          category_id: { type: integer, description: As `list_id`. }
          word_length: { $ref: "#/schemas/WordleLength", description: "5 when left out, unless the list or category has no such word." }
          any_length: { type: boolean, description: "Without `word_length`, lets any word of 4 to 7 letters of the list or category be the answer." }
          hard_mode:
            type: boolean
            description: Greens must stay in place and revealed letters must be used again. False when left out.

  WordleGuess:
    type: object
    description: |
      `correct` says whether the word is the answer. A refused guess costs nothing: `wrong_alphabet`, `wrong_length`,
      `not_in_word_list`, `hard_mode`, `game_over`.
    required: [word]
    properties:
      word: { type: string, description: In any case. Ё is played as Е. }

  WordleHint:
    type: object
    description: |
      No fields. Shows the first letter whose place is not yet known, for 10 points. A game gives two hints, and never
      its last unknown letter; then the answer is 400 `no_hints_left`.

  WordleState:
    unevaluatedProperties: false
    allOf:
      - $ref: "games.yaml#/schemas/GameBase"
      - $ref: "games.yaml#/schemas/Spelling"
      - type: object
        required: [type, word_length, hard_mode, rows, hints, hints_left]
        properties:
          type: { type: string, enum: [wordle] }
          word_length: { $ref: "#/schemas/WordleLength" }
          hard_mode: { type: boolean }
          category: { type: string, description: The list or category that the answer is from. }
          rows:
            type: array
            maxItems: 6
            description: The guesses so far, in the form that the solver takes.
            items: { $ref: "#/schemas/WordleRow" }
          hints: { type: array, maxItems: 2, items: { $ref: "#/schemas/WordleHintedLetter" } }
          hints_left: { type: integer, minimum: 0, maximum: 2 }
          answer: { type: string, description: Present once the game is over. }
          won: { type: boolean, description: Present once the game is over. }

  WordleRow:
    type: object
    required: [guess, result]
    additionalProperties: false
    properties:
      guess: { type: string, description: In lower case. }
      result: { type: string, pattern: "^[gyx]{4,7}$", description: "For each letter: `g` green, `y` yellow or `x` grey." }

  WordleHintedLetter:
    type: object
    required: [position, letter]
    additionalProperties: false
    properties:
      position: { type: integer, minimum: 0, description: Counted from 0. }
      letter: { type: string }
