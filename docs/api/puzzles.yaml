# Puzzles made from the words of a request. Nothing is stored.
paths:
  wordSearch:
    post:
      tags: [Puzzles]
      operationId: makeWordSearch
      summary: Make a word search
      description: |
        Each placed word has a place of its own, and can be read nowhere else but inside another placed word.
        The filler is of the list's own script, and spells nothing offensive in any direction.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/WordSearchPuzzleRequest" }
            example:
              words: [{ word: apple, clue: A red fruit }, { word: ice cream }]
              gridSize: 10
              seed: 7
      responses:
        "200":
          description: The puzzle, or with `format` a file.
          headers:
            Puzzle-Layouts:
              description: How many different layouts the copies in a PDF have.
              schema: { type: integer }
          content:
            application/json:
              schema: { $ref: "#/schemas/WordSearchPuzzle" }
            application/pdf: {}
        default: { $ref: "common.yaml#/responses/Refusal" }
  crossword:
    post:
      tags: [Puzzles]
      operationId: makeCrossword
      summary: Make a crossword
      description: |
        One compact group of words with many crossings, in the middle of the grid. A word that can cross no other
        stands apart where there is room, and `connected` is then false.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/CrosswordPuzzleRequest" }
            example:
              words: [{ answer: cat, clue: A small animal }, { answer: act, clue: To do something }]
              seed: 7
      responses:
        "200":
          description: The puzzle, or with `format` a file.
          headers:
            Puzzle-Layouts:
              description: How many different layouts the copies in a PDF have.
              schema: { type: integer }
          content:
            application/json:
              schema: { $ref: "#/schemas/CrosswordPuzzle" }
            application/pdf: {}
            application/x-ipuz: {}
            application/x-crossword: {}
        default: { $ref: "common.yaml#/responses/Refusal" }
  previewWordSearch:
    post:
      tags: [Puzzles]
      operationId: previewWordSearch
      summary: Preview a word search
      description: As `/api/puzzles/word-search` in JSON only, and throttled apart from it, so that previews never hold up a print.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/WordSearchPuzzleRequest" }
            example: { words: [cat, act], seed: 7 }
      responses:
        "200":
          description: The puzzle.
          content:
            application/json:
              schema: { $ref: "#/schemas/WordSearchPuzzle" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  previewCrossword:
    post:
      tags: [Puzzles]
      operationId: previewCrossword
      summary: Preview a crossword
      description: As `/api/puzzles/crossword` in JSON only, and throttled apart from it, so that previews never hold up a print.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/CrosswordPuzzleRequest" }
            example: { words: [cat, act], seed: 7 }
      responses:
        "200":
          description: The puzzle.
          content:
            application/json:
              schema: { $ref: "#/schemas/CrosswordPuzzle" }
        default: { $ref: "common.yaml#/responses/Refusal" }

schemas:
  PuzzleRequest:
    type: object
    required: [words]
    properties:
      words:
        type: array
        maxItems: 500
        description: |
          Words or phrases of up to 40 letters. Repeats are named in `merged`, and keep their first clue.
          With `wordLanguage`, a word stands in the grid without brackets, endings, alternatives and article.
          With no word of at least two letters, the reply is 422 `no_usable_words`.
        items:
          oneOf:
            - type: string
            - type: object
              properties:
                word: { type: string }
                term: { type: string, description: Another name for `word`. }
                answer: { type: string, description: "Beside `term`, what stands in the grid. Alone, another name for `word`." }
                clue: { $ref: "#/schemas/PuzzleClue" }
      wordLanguage: { $ref: "common.yaml#/schemas/WordLanguage" }
      keepArticles: { type: boolean, description: Whether words keep the articles of `wordLanguage`. False when left out. }
      gridSize:
        type: integer
        minimum: 2
        maximum: 50
        description: The side of the square. Left out, it is the smallest that holds every word comfortably.
      seed:
        type: integer
        format: int64
        description: The same words, options and seed give the same puzzle, in every format.
      title: { type: string, maxLength: 200, description: For a file. }
      language:
        $ref: "common.yaml#/schemas/Language"
        description: Of a file's fixed texts, such as "Across". Left out, it is guessed from the list.
      copies:
        type: integer
        minimum: 1
        maximum: 50
        description: For a PDF. The first is the puzzle that JSON gives, and the others differ wherever the list allows.
      paper: { type: string, enum: [a4, letter], description: For a PDF. A4 when left out. }
      lowercase: { type: boolean, description: For a PDF. }
  WordSearchPuzzleRequest:
    allOf:
      - $ref: "#/schemas/PuzzleRequest"
      - type: object
        properties:
          allowDiagonal: { type: boolean, description: True when left out. }
          allowReverse: { type: boolean, description: True when left out. }
          showClues: { type: boolean, description: Whether a PDF lists the clues in place of the words. }
          format:
            type: string
            enum: [json, pdf]
            description: A file may be refused with 422 `no_word_fits` or `unprintable_letter`.
  CrosswordPuzzleRequest:
    allOf:
      - $ref: "#/schemas/PuzzleRequest"
      - type: object
        properties:
          format:
            type: string
            enum: [json, pdf, ipuz, puz]
            description: A file may be refused with 422 `no_word_fits`, `unprintable_letter` or `too_many_letters_for_puz`.
  PuzzleClue:
    description: Up to 500 characters. A reply gives it back in the form in which it came. Files show only text.
    oneOf:
      - type: string
      - type: object
        required: [value]
        properties:
          type: { type: string, description: "`TEXT` when left out." }
          value: { type: string }
  UnplacedWord:
    type: object
    required: [word, reason]
    additionalProperties: false
    properties:
      word: { type: string, description: As it was given. }
      reason:
        type: string
        enum: [too_short, too_long, no_room]
        description: Fewer than two letters; more letters than `size`; or no place found among the other words.
  WordSearchPuzzle:
    type: object
    required: [grid, placedWords, size, seed, rightToLeft, unplaced, merged]
    additionalProperties: false
    properties:
      grid: { type: array, items: { type: array, items: { type: string } } }
      placedWords:
        type: array
        description: In the order of the request.
        items:
          type: object
          required: [word, display, startRow, startCol, direction]
          additionalProperties: false
          properties:
            word: { type: string, description: The letters as they stand in the grid. }
            display: { type: string, description: The word as it was given. }
            clue: { $ref: "#/schemas/PuzzleClue" }
            startRow: { type: integer }
            startCol: { type: integer }
            direction:
              type: array
              description: The step from one letter to the next, in rows and in columns.
              items: { type: integer, minimum: -1, maximum: 1 }
              minItems: 2
              maxItems: 2
      size: { type: integer }
      seed: { type: integer, format: int64 }
      rightToLeft: { type: boolean, description: Whether `wordLanguage` has column 0 drawn on the right. }
      unplaced: { type: array, items: { $ref: "#/schemas/UnplacedWord" } }
      merged: { $ref: "common.yaml#/schemas/MergedWords" }
  CrosswordPuzzle:
    type: object
    required: [grid, placements, connected, size, seed, rightToLeft, unplaced, merged]
    additionalProperties: false
    properties:
      grid:
        type: array
        description: A block is the empty string.
        items: { type: array, items: { type: string } }
      placements:
        type: array
        description: By number, across before down.
        items:
          type: object
          required: [word, display, row, col, direction, number]
          additionalProperties: false
          properties:
            word: { type: string, description: The letters as they stand in the grid. }
            display: { type: string, description: The word as it was given. }
            clue: { $ref: "#/schemas/PuzzleClue" }
            row: { type: integer }
            col: { type: integer }
            direction: { type: string, enum: [across, down] }
            number: { type: integer, description: First cells are numbered in reading order. }
      connected: { type: boolean, description: Whether the placed words form one group. }
      size: { type: integer }
      seed: { type: integer, format: int64 }
      rightToLeft: { type: boolean, description: Whether `wordLanguage` has column 0 drawn on the right. }
      unplaced: { type: array, items: { $ref: "#/schemas/UnplacedWord" } }
      merged: { $ref: "common.yaml#/schemas/MergedWords" }
