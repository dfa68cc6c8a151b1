schemas:
  NewCrossword:
    allOf:
      - $ref: "games.yaml#/schemas/NewGameBase"
      - $ref: "games.yaml#/schemas/WordSource"
      - $ref: "games.yaml#/schemas/Previewed"
      - $ref: "study.yaml#/schemas/StudyOptions"
      - type: object
        required: [type]
        properties:
          type: { type: string, enum: [crossword] }
          style:
            type: string
            enum: [mini, midi]
            description: A 5×5 or 9×9 grid from the clue bank, in place of a list. A 422 `no_clue_bank` in Spanish.
          fill_gaps: { type: boolean, description: Words from the clue bank join the list's into one denser grid. }
          contentBase64:
            type: string
            contentEncoding: base64
            description: |
              A .puz or .ipuz file of up to 25×25, in place of a list. The game is unranked. Refusals, all 422:
              `puzzle_scrambled`, `puzzle_diagramless`, `damaged_file`, `puzzle_has_no_solution`, `puzzle_too_large`,
              `puzzle_unsupported`, `not_a_crossword`.
          fileName: { type: string, description: The file's format is told by its content. }
          board_size: { type: integer, description: "Clamped to 8–25; 12 when left out." }
          word_count:
            type: integer
            minimum: 1
            maximum: 50
            description: 10 when left out. The game has fewer words only when the list or the board has no more.

  CrosswordDirection:
    type: string
    enum: [across, down]

  CrosswordGuess:
    oneOf:
      - type: object
        description: |
          Checks a word. A wrong one is written into the grid and costs a point. One of the wrong length is a 400 and
          costs nothing. Case, spaces and hyphens may be left out. So may an accent, unless it makes a letter of the
          list's alphabet or the list is strict.
        required: [number, direction, word]
        properties:
          number: { type: integer }
          direction: { $ref: "#/schemas/CrosswordDirection" }
          word: { type: string }
      - type: object
        description: |
          Saves work unchecked, so `correct` is false unless it finishes the game. Solved and revealed cells keep their letters.
        required: [letters]
        properties:
          finish_if_right:
            type: boolean
            description: Ends the game if the whole grid is then right. It costs nothing if not. False when left out.
          letters:
            type: array
            maxItems: 2500
            items: { $ref: "#/schemas/TypedLetter" }

  TypedLetter:
    type: object
    required: [row, col, letter]
    properties:
      row: { type: integer }
      col: { type: integer }
      letter: { type: string, description: 'One letter, or "" to clear the cell. With `has_rebus`, up to 12.' }

  CrosswordHint:
    type: object
    description: |
      Reveals one letter, which then earns no points. Without `cell`, the first open one. The game ends if the whole grid
      is then right. Refused in a challenge.
    properties:
      cell: { $ref: "common.yaml#/schemas/Cell" }

  CrosswordState:
    unevaluatedProperties: false
    allOf:
      - $ref: "games.yaml#/schemas/GameBase"
      - $ref: "games.yaml#/schemas/LeftOut"
      - $ref: "games.yaml#/schemas/Spelling"
      - type: object
        required: [type, board_size, category, grid, clues, revealed, wrong_checks, alphabet_only]
        properties:
          type: { type: string, enum: [crossword] }
          board_size: { type: integer, description: The longer side. }
          category: { type: string, description: "The name of the category, list or style, or a file's title." }
          grid:
            type: array
            description: 'A cell is `null` for a block, "" when open, or the player''s letter.'
            items: { type: array, items: { type: [string, "null"] } }
          clues: { type: array, items: { $ref: "#/schemas/CrosswordClue" } }
          revealed: { type: array, items: { $ref: "common.yaml#/schemas/Cell" } }
          circled: { type: array, items: { $ref: "common.yaml#/schemas/Cell" } }
          has_rebus: { type: boolean, description: Some cell holds several letters. Its first alone counts too. }
          credit: { type: string, description: A file's author and copyright. }
          notes: { type: string, description: "A file's notes, as lines of plain text." }
          wrong_checks: { type: integer }
          alphabet_only:
            type: boolean
            description: False when some answer has a digit, or a letter that the game's language lacks.
          solution:
            type: array
            description: The filled grid, once the game is over.
            items: { type: array, items: { type: [string, "null"] } }

  CrosswordClue:
    type: object
    required: [number, direction, row, col, length, clue, anagram, enumeration, solved]
    additionalProperties: false
    properties:
      number: { type: integer }
      direction: { $ref: "#/schemas/CrosswordDirection" }
      row: { type: integer }
      col: { type: integer }
      length: { type: integer }
      clue: { type: string }
      picture: { $ref: "pictures.yaml#/schemas/PictureId" }
      anagram: { type: boolean, description: "True when the list gave no clue, so `clue` is the letters out of order." }
      enumeration: { type: string, description: 'The lengths of the answer''s words: "3,5" for ICE CREAM, "1-3" for X-RAY.' }
      solved: { type: boolean }
      added: { type: boolean, description: "Only on a word that `fill_gaps` added." }
      answer: { type: string, description: As the list gave it. Present once solved or once the game is over. }
