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
            image/svg+xml: {}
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
            image/svg+xml: {}
            application/x-ipuz: {}
            application/x-crossword: {}
        default: { $ref: "common.yaml#/responses/Refusal" }
  book:
    post:
      tags: [Puzzles]
      operationId: makePuzzleBook
      summary: Make a book of puzzles
      description: |
        One PDF with a title page, page numbers, a binding margin, and the keys four to a page at the back.
        A book of more than 5,000 words, or one that would pass 4.7 MB, is refused before any search with 422 `print_too_large`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/PuzzleBookRequest" }
            example:
              title: Rainy days
              paper: 6x9
              puzzles:
                - { type: word-search, title: Fruit, words: [apple, pear, plum] }
                - { type: crossword, categoryId: 1, wordCount: 10 }
      responses:
        "200":
          description: The book.
          headers:
            Puzzle-Layouts:
              description: How many different grids it has. That is fewer than its puzzles only when a list allows no more.
              schema: { type: integer }
          content:
            application/pdf: {}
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
  PuzzleWords:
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
            picture: { $ref: "pictures.yaml#/schemas/PictureId", description: A PDF prints it beside the clue. }
            answer: { type: string, description: "Beside `term`, what stands in the grid. Alone, another name for `word`." }
            clue: { $ref: "#/schemas/PuzzleClue" }
  SheetLanguage:
    type: string
    enum: [en, ru, es, fr, de]
    description: Of a file's fixed texts, such as "Across". Left out, it is guessed from the list among the site's languages.
  Paper:
    type: string
    enum: [a4, letter, 6x9, 8.5x11]
    description: For a PDF. A4 when left out. The last two are in inches.
  PuzzleOptions:
    type: object
    properties:
      wordLanguage: { $ref: "common.yaml#/schemas/WordLanguage" }
      keepArticles: { type: boolean, description: Whether words keep the articles of `wordLanguage`. False when left out. }
      gridSize:
        type: integer
        minimum: 2
        maximum: 50
        description: The side of the square. Left out, it is the smallest that holds every word comfortably.
      title: { type: string, maxLength: 200, description: For a file. }
      language: { $ref: "#/schemas/SheetLanguage" }
      lowercase: { type: boolean, description: For a PDF or an SVG. }
      largePrint: { type: boolean, description: "For a PDF: narrow margins, lists in at least 16 points, and a grid that fills the rest." }
      lineArt: { type: boolean, description: Whether a PDF prints the library's pictures and emoji as outlines. }
      wordBank: { type: boolean, description: Whether a PDF's sheet of clues also lists its answers. }
      nameLine: { type: boolean, description: "Whether a PDF's sheet has lines for a name and the date. True when left out, except in a book." }
      instructions: { type: string, maxLength: 300, description: Printed under the title of a PDF's sheet. }
  WordSearchOptions:
    type: object
    properties:
      allowDiagonal: { type: boolean, description: True when left out. }
      allowReverse: { type: boolean, description: True when left out. }
      showClues: { type: boolean, description: Whether a PDF lists the clues in place of the words. }
  PuzzleRequest:
    allOf: [{ $ref: "#/schemas/PuzzleOptions" }]
    type: object
    required: [words]
    properties:
      words: { $ref: "#/schemas/PuzzleWords" }
      seed:
        type: integer
        format: int64
        description: The same words, options and seed give the same puzzle, in every format.
      copies:
        type: integer
        minimum: 1
        maximum: 50
        description: For a PDF. The first is the puzzle that JSON gives, and the others differ wherever the list allows.
      paper: { $ref: "#/schemas/Paper" }
      keys: { type: boolean, description: False leaves the answer keys out of a PDF. }
      solved: { type: boolean, description: Whether an SVG shows the answers. }
  PuzzleBookRequest:
    description: Its options hold for every puzzle that does not give its own. The title is the book's alone.
    allOf:
      - $ref: "#/schemas/PuzzleOptions"
      - $ref: "#/schemas/WordSearchOptions"
      - type: object
        required: [puzzles]
        properties:
          puzzles: { type: array, minItems: 1, maxItems: 100, items: { $ref: "#/schemas/BookPuzzle" } }
          paper: { $ref: "#/schemas/Paper" }
          keys: { type: boolean, description: False leaves the answer keys out. }
          seed: { type: integer, format: int64, description: The same request and seed give the same book. }
  BookPuzzle:
    description: Has either `words` or `categoryId`.
    allOf:
      - $ref: "#/schemas/PuzzleOptions"
      - $ref: "#/schemas/WordSearchOptions"
      - type: object
        required: [type]
        properties:
          type: { type: string, enum: [word-search, crossword] }
          words: { $ref: "#/schemas/PuzzleWords" }
          categoryId: { type: integer, description: A category to draw words from. Its name is the usual title. }
          wordCount: { type: integer, minimum: 1, maximum: 50, description: How many to draw. 15 when left out. }
  WordSearchPuzzleRequest:
    allOf:
      - $ref: "#/schemas/PuzzleRequest"
      - $ref: "#/schemas/WordSearchOptions"
      - type: object
        properties:
          format:
            type: string
            enum: [json, pdf, svg]
            description: A file may be refused with 422 `no_word_fits`, `print_too_large` or `unprintable_letter`.
  CrosswordPuzzleRequest:
    allOf:
      - $ref: "#/schemas/PuzzleRequest"
      - type: object
        properties:
          fillGaps:
            type: boolean
            description: |
              Adds up to twice as many words from the clue bank, which join the list's into one denser grid. A 422
              `no_clue_bank` unless the words are English or Russian.
          format:
            type: string
            enum: [json, pdf, svg, ipuz, puz]
            description: A file may be refused with 422 `no_word_fits`, `print_too_large`, `unprintable_letter` or `too_many_letters_for_puz`.
  PuzzleClue:
    description: Up to 500 characters. A reply gives it back in the form in which it came. Files show only text.
    oneOf:
      - type: string
      - type: object
        required: [value]
        properties:
          type: { type: string, description: "`TEXT` when left out. An `IMAGE` whose value is a picture's id is printed." }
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
      rightToLeft: { type: boolean, description: "Whether column 0 is drawn on the right: as `wordLanguage` says, or without one as most words are written." }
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
            added: { type: boolean, description: Only on a word from the clue bank. }
            number: { type: integer, description: First cells are numbered in reading order. }
      connected: { type: boolean, description: Whether the placed words form one group. }
      size: { type: integer }
      seed: { type: integer, format: int64 }
      rightToLeft: { type: boolean, description: "Whether column 0 is drawn on the right: as `wordLanguage` says, or without one as most words are written." }
      unplaced: { type: array, items: { $ref: "#/schemas/UnplacedWord" } }
      merged: { $ref: "common.yaml#/schemas/MergedWords" }
