# The routes that every game under /api/game shares. Each game's own fields are in its own file.
paths:
  categories:
    get:
      tags: [Games]
      operationId: listCategories
      summary: List the word categories
      parameters:
        - name: language
          in: query
          description: English when left out.
          schema: { $ref: "common.yaml#/schemas/Language" }
      responses:
        "200":
          description: The built-in categories, then the operator's own.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/schemas/Category" } }
        default: { $ref: "common.yaml#/responses/Refusal" }
  new:
    post:
      tags: [Games]
      operationId: newGame
      summary: Start a game
      description: |
        A game made with a token belongs to that player. One made without is open to whoever knows its id, and
        expires after 30 days without a move.
      security: [{}, { player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/IdempotencyKey" }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/schemas/NewGame" }
            example: { category_id: 1, board_size: 12 }
      responses:
        "200": { $ref: "#/responses/GameState" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  game:
    get:
      tags: [Games]
      operationId: getGame
      summary: Read a game
      security: [{}, { player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/GameState" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  guess:
    post:
      tags: [Games]
      operationId: guess
      summary: Make a move
      security: [{}, { player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }, { $ref: "common.yaml#/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/Guess" }
            example: { word: tiger }
      responses:
        "200": { $ref: "#/responses/GameState" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  hint:
    post:
      tags: [Games]
      operationId: hint
      summary: Ask for a hint
      description: A game that has no hints answers 400 `no_hints`.
      security: [{}, { player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }, { $ref: "common.yaml#/parameters/IdempotencyKey" }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/schemas/Hint" }
      responses:
        "200": { $ref: "#/responses/GameState" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  resign:
    post:
      tags: [Games]
      operationId: resign
      summary: Give up
      description: Ends the game, scores it as it stands and shows its answers. An ended game stays as it is.
      security: [{}, { player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }, { $ref: "common.yaml#/parameters/IdempotencyKey" }]
      responses:
        "200": { $ref: "#/responses/GameState" }
        default: { $ref: "common.yaml#/responses/Refusal" }

responses:
  GameState:
    description: The game as its player may see it. After a guess or a hint it also has `correct`.
    content:
      application/json:
        schema: { $ref: "#/schemas/GameState" }

schemas:
  Category:
    type: object
    required: [id, name, word_count]
    additionalProperties: false
    properties:
      id: { type: integer }
      name: { type: string }
      word_count: { type: integer }

  # A game has one line in each of these four lists.
  NewGame:
    anyOf:
      - $ref: "wordsearch.yaml#/schemas/NewWordSearch"
      - $ref: "wrdler.yaml#/schemas/NewWrdler"
      - $ref: "crossword.yaml#/schemas/NewCrossword"
      - $ref: "wordle.yaml#/schemas/NewWordle"
      - $ref: "recall.yaml#/schemas/NewRecall"
  GameState:
    oneOf:
      - $ref: "wordsearch.yaml#/schemas/WordSearchState"
      - $ref: "wrdler.yaml#/schemas/WrdlerState"
      - $ref: "crossword.yaml#/schemas/CrosswordState"
      - $ref: "wordle.yaml#/schemas/WordleState"
      - $ref: "recall.yaml#/schemas/RecallState"
  Guess:
    anyOf:
      - $ref: "wordsearch.yaml#/schemas/WordSearchGuess"
      - $ref: "wrdler.yaml#/schemas/WrdlerGuess"
      - $ref: "crossword.yaml#/schemas/CrosswordGuess"
      - $ref: "wordle.yaml#/schemas/WordleGuess"
      - $ref: "recall.yaml#/schemas/RecallGuess"
  Hint:
    anyOf:
      - $ref: "wordsearch.yaml#/schemas/WordSearchHint"
      - $ref: "crossword.yaml#/schemas/CrosswordHint"
      - $ref: "wordle.yaml#/schemas/WordleHint"
      - $ref: "recall.yaml#/schemas/RecallHint"

  NewGameBase:
    type: object
    properties:
      language: { $ref: "common.yaml#/schemas/Language" }
      seed: { $ref: "common.yaml#/schemas/Seed" }
  WordSource:
    type: object
    description: Where the words come from. With neither field, a built-in category of the language is drawn.
    properties:
      category_id: { type: integer }
      list_id: { type: string, description: A saved list of the player's own. }
  Previewed:
    type: object
    properties:
      preview:
        type: object
        description: |
          Plays the whole list as `/api/puzzles` lays it out with this `seed` and `gridSize`, in place of `board_size`
          and `word_count`. It needs the `list_id` of a list of at most 50 words. Outside a challenge the game is unranked.
        required: [seed]
        properties:
          seed: { type: integer, format: int64 }
          grid_size: { type: integer, minimum: 2, maximum: 50, description: "When left out, as large as the words need." }
  LeftOut:
    type: object
    required: [left_out]
    properties:
      left_out:
        type: integer
        description: How many of the words asked for found no place. Words beyond the length of the list do not count.
      left_out_words:
        type: array
        description: Those words, when the whole list was asked for.
        items: { type: string }
  Spelling:
    type: object
    properties:
      word_language: { $ref: "common.yaml#/schemas/WordLanguage" }
      alphabet:
        type: array
        description: The keys of `word_language`, in order. Absent for a script such as Chinese.
        items: { type: string }
      strict_accents: { type: boolean, description: Present when every accent must be typed. }
      right_to_left: { type: boolean, description: Present when column 0 is drawn on the right. }
      check_accent: { type: boolean, description: "In the reply to a guess: present when only its accents were wrong." }
  GameBase:
    type: object
    required: [id, language, status, started_at, completed_at, score, ranked, resigned]
    properties:
      id: { type: string, format: uuid }
      language: { $ref: "common.yaml#/schemas/Language" }
      status: { type: string, enum: [in_progress, completed] }
      started_at: { type: string, format: date-time }
      completed_at: { type: [string, "null"], format: date-time }
      score: { type: integer, minimum: 0 }
      ranked: { type: boolean, description: False for a game made from a given seed. }
      resigned: { type: boolean }
      challenge_id: { type: string, description: Present when the game is an attempt at a challenge. }
      correct: { type: boolean, description: Only in the reply to a guess or a hint. }
