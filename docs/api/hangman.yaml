paths:
  new:
    post:
      tags: [Hangman]
      operationId: newHangman
      summary: Start a game of hangman
      description: A source with fewer than three playable terms is a 422 `too_few_terms`, or `model_needed` for Spanish prose that only a model can read.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/NewHangman" }
            example: { categoryId: 1, difficulty: mixed, termCount: 5 }
      responses:
        "200": { $ref: "#/responses/HangmanState" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  recent:
    get:
      tags: [Hangman]
      operationId: recentHangman
      summary: List your recent games
      security: [{ player: [] }]
      parameters:
        - { name: difficulty, in: query, description: Keeps only those of this level., schema: { $ref: "#/schemas/HangmanLevel" } }
      responses:
        "200":
          description: Your last 20 games, newest first.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/schemas/RecentHangman" } }
        default: { $ref: "common.yaml#/responses/Refusal" }
  game:
    get:
      tags: [Hangman]
      operationId: getHangman
      summary: Read a game, to resume it
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/HangmanState" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  guess:
    post:
      tags: [Hangman]
      operationId: guessHangman
      summary: Guess a letter
      description: |
        A refused guess costs no life: `bad_letter`, `letter_repeated`, `no_such_round`, `round_complete`, `game_over`.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }, { $ref: "common.yaml#/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [roundIndex, letter]
              properties:
                roundIndex: { type: integer, minimum: 0 }
                letter: { type: string, description: "In either case. É is played as E, and Ё as Е." }
            example: { roundIndex: 0, letter: e }
      responses:
        "200": { $ref: "#/responses/HangmanTurn" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  hint:
    post:
      tags: [Hangman]
      operationId: hintHangman
      summary: Spend a hint token on a letter
      description: One to a round (`hint_used`) and three to a game (`no_hint_tokens`). The round then scores 50 at most.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }, { $ref: "common.yaml#/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [roundIndex]
              properties:
                roundIndex: { type: integer, minimum: 0 }
                position: { type: integer, minimum: 0, description: "The slot to reveal, which must be hidden (`not_a_hidden_letter`). A random one when left out." }
            example: { roundIndex: 0 }
      responses:
        "200": { $ref: "#/responses/HangmanTurn" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  submit:
    post:
      tags: [Hangman]
      operationId: submitHangman
      summary: End a game and score it
      description: Closes the rounds that are still open and shows every term. Submitting again gives the same reply.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }, { $ref: "common.yaml#/parameters/IdempotencyKey" }]
      responses:
        "200": { $ref: "#/responses/HangmanState" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  replay:
    post:
      tags: [Hangman]
      operationId: replayHangman
      summary: Try the same terms again
      description: A new, unranked game. Refused with `game_not_over` while a round is open.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }, { $ref: "common.yaml#/parameters/IdempotencyKey" }]
      responses:
        "200": { $ref: "#/responses/HangmanState" }
        default: { $ref: "common.yaml#/responses/Refusal" }

responses:
  HangmanState:
    description: The game as its player may see it.
    content:
      application/json:
        schema: { $ref: "#/schemas/HangmanState" }
  HangmanTurn:
    description: The round after the move.
    content:
      application/json:
        schema: { $ref: "#/schemas/HangmanTurn" }

schemas:
  HangmanLevel:
    type: string
    enum: [easy, medium, hard, mixed]
    description: "`mixed`, the default, aims at 30% easy, 50% medium and 20% hard terms."

  NewHangman:
    type: object
    description: Takes exactly one of `documentId`, `scope`, `listId`, `categoryId` and `missedIn`.
    properties:
      type: { type: string, enum: [hangman], description: Needed only to set a challenge. }
      documentId: { type: string }
      scope:
        type: object
        description: Several documents, or all those of one course. Over 2,000,000 characters is a 400 `scope_too_large`.
        properties:
          documentIds: { type: array, minItems: 1, items: { type: string } }
          course: { type: string }
      listId: { type: string }
      categoryId: { type: integer }
      missedIn: { type: string, description: "The id of an ended game, whose missed terms are played unranked." }
      practice: { type: boolean, description: "Plays missed terms first, then those due, then new ones, then the weakest." }
      seed: { $ref: "common.yaml#/schemas/Seed" }
      difficulty: { $ref: "#/schemas/HangmanLevel" }
      termCount:
        type: integer
        minimum: 3
        maximum: 15
        description: "When left out: 5 to 15 by the length of the documents, or up to 10 from a list or category."

  HangmanState:
    type: object
    required:
      [id, type, title, difficulty, status, startedAt, score, ranked, livesPerTerm, hintTokensRemaining, alphabet, warningCodes, rounds]
    additionalProperties: false
    properties:
      id: { type: string, format: uuid }
      type: { type: string, enum: [hangman] }
      title: { type: string, description: "The name of the document, course, list or category." }
      difficulty: { $ref: "#/schemas/HangmanLevel" }
      status: { type: string, enum: [in_progress, completed], description: Completed when every round is. }
      startedAt: { type: string, format: date-time }
      completedAt: { type: string, format: date-time }
      score: { type: integer, minimum: 0, description: "The sum over the complete rounds, rounded." }
      bestScore: { type: integer, description: "In the reply to `replay`: the score to beat." }
      ranked: { type: boolean, description: False for a replay and for a game made from a given seed. }
      challengeId: { type: string, description: Present when the game is an attempt at a challenge. }
      documentIds: { type: array, items: { type: string }, description: The documents that its terms came from. }
      livesPerTerm: { type: integer }
      hintTokensRemaining: { type: integer }
      alphabet:
        type: array
        description: The keys, in order. Without `wordLanguage`, those of each round's `language` in turn.
        items: { type: string }
      wordLanguage: { type: string, description: "The list's language, when every round is guessed in its alphabet." }
      rightToLeft: { type: boolean, description: Present when position 0 is drawn on the right. }
      warning: { type: string, description: "`warningCodes` as sentences. Absent when there are none." }
      warningCodes:
        type: array
        items: { type: string, enum: [few_terms, level_filled, model_unavailable] }
      rounds: { type: array, items: { $ref: "#/schemas/HangmanRound" } }

  HangmanRoundFields:
    type: object
    required:
      - definition
      - difficulty
      - language
      - slotCount
      - fixedGlyphs
      - revealedPositions
      - revealedLetters
      - guessedLetters
      - wrongLetters
      - wrongGuesses
      - hintUsed
      - roundComplete
    properties:
      definition:
        type: string
        description: "Has `____` in place of its own term, and `[…]` in place of any other, while that term's round is open. Afterwards its own term fills any blank, in brackets. Empty when the list gave none."
      difficulty: { type: string, enum: [easy, medium, hard] }
      language: { $ref: "common.yaml#/schemas/Language", description: "The alphabet that this round is guessed in, unless the game has a `wordLanguage`." }
      picture: { $ref: "pictures.yaml#/schemas/PictureId" }
      slotCount: { type: integer, description: Fixed glyphs included. }
      fixedGlyphs:
        type: array
        description: Spaces, signs, digits and letters outside the alphabet, shown from the start.
        items: { $ref: "#/schemas/FixedGlyph" }
      revealedPositions: { type: array, items: { type: integer } }
      revealedLetters: { type: array, items: { type: string }, description: In step with `revealedPositions`. }
      guessedLetters: { type: array, items: { type: string }, description: "In order, a hinted letter included." }
      wrongLetters: { type: array, items: { type: string } }
      wrongGuesses: { type: integer }
      hintUsed: { type: boolean }
      roundComplete: { type: boolean }
      term: { type: string, description: "What was played, in upper case. It and the five fields below come when the round is complete." }
      display: { type: string, description: The term as it was given. }
      roundWon: { type: boolean }
      baseScore: { type: integer }
      multiplier: { type: number }
      roundScore: { type: number, description: "`baseScore` times `multiplier`, not rounded." }

  FixedGlyph:
    type: object
    required: [position, glyph]
    additionalProperties: false
    properties:
      position: { type: integer }
      glyph: { type: string }

  HangmanRound:
    unevaluatedProperties: false
    allOf:
      - $ref: "#/schemas/HangmanRoundFields"

  HangmanTurn:
    unevaluatedProperties: false
    allOf:
      - $ref: "#/schemas/HangmanRoundFields"
      - type: object
        required: [correct, hintTokensRemaining]
        properties:
          correct: { type: boolean, description: Always true for a hint. }
          hintTokensRemaining: { type: integer }

  RecentHangman:
    type: object
    required: [id, setId, title, status, startedAt, score, bestScore]
    additionalProperties: false
    properties:
      id: { type: string, format: uuid }
      title: { type: string }
      difficulty: { $ref: "#/schemas/HangmanLevel" }
      status: { type: string, enum: [in_progress, completed] }
      startedAt: { type: string, format: date-time }
      setId: { type: string, format: uuid, description: "The id of the first attempt at these terms, shared by its replays." }
      score: { type: [integer, "null"], description: Null until the game is over. }
      bestScore: { type: [integer, "null"], description: The best over the set's finished attempts. }
