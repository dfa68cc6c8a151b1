paths:
  advice:
    post:
      tags: [Solver]
      operationId: solve
      summary: Get advice on a Wordle position
      description: |
        Lists the words that would have produced every row, and searches for about 2 seconds at most for the guess that
        solves them in the fewest guesses. Needs no token. Refusals: `no_rows`, `missing_field`, `invalid_field`.
      requestBody: { $ref: "#/requestBodies/Question" }
      responses:
        "200": { $ref: "#/responses/Advice" }
        default: { $ref: "common.yaml#/responses/Refusal" }

  adviceRussian:
    post:
      tags: [Solver]
      operationId: solveRussian
      summary: Get advice on a Russian position
      description: As `POST /api/solver`, with the Russian word banks.
      requestBody: { $ref: "#/requestBodies/RussianQuestion" }
      responses:
        "200": { $ref: "#/responses/Advice" }
        default: { $ref: "common.yaml#/responses/Refusal" }

  adviceSpanish:
    post:
      tags: [Solver]
      operationId: solveSpanish
      summary: Get advice on a Spanish position
      description: As `POST /api/solver`, with the Spanish word banks.
      requestBody: { $ref: "#/requestBodies/SpanishQuestion" }
      responses:
        "200": { $ref: "#/responses/Advice" }
        default: { $ref: "common.yaml#/responses/Refusal" }

  review:
    post:
      tags: [Solver]
      operationId: review
      summary: Review a game
      description: |
        Holds each turn against the best play. The game need not be over. All turns share about 2 seconds. Refusals are
        those of `POST /api/solver`, 400 `conflicting_rows` and 422 `no_word_fits`.
      requestBody: { $ref: "#/requestBodies/Question" }
      responses:
        "200": { $ref: "#/responses/Review" }
        default: { $ref: "common.yaml#/responses/Refusal" }

  reviewRussian:
    post:
      tags: [Solver]
      operationId: reviewRussian
      summary: Review a Russian game
      description: As `POST /api/solver/review`, with the Russian word banks.
      requestBody: { $ref: "#/requestBodies/RussianQuestion" }
      responses:
        "200": { $ref: "#/responses/Review" }
        default: { $ref: "common.yaml#/responses/Refusal" }

  reviewSpanish:
    post:
      tags: [Solver]
      operationId: reviewSpanish
      summary: Review a Spanish game
      description: As `POST /api/solver/review`, with the Spanish word banks.
      requestBody: { $ref: "#/requestBodies/SpanishQuestion" }
      responses:
        "200": { $ref: "#/responses/Review" }
        default: { $ref: "common.yaml#/responses/Refusal" }

  opener:
    get:
      tags: [Solver]
      operationId: opener
      summary: Get an opening word
      description: The best first guess that a long search found for the word bank.
      parameters:
        - $ref: "#/parameters/OpenerLength"
        - $ref: "#/parameters/OpenerHardMode"
      responses:
        "200": { $ref: "#/responses/Opener" }
        default: { $ref: "common.yaml#/responses/Refusal" }

  openerRussian:
    get:
      tags: [Solver]
      operationId: openerRussian
      summary: Get a Russian opening word
      description: As `GET /api/solver/opener`, with the Russian word banks.
      parameters:
        - $ref: "#/parameters/OpenerLength"
        - $ref: "#/parameters/OpenerHardMode"
      responses:
        "200": { $ref: "#/responses/Opener" }
        default: { $ref: "common.yaml#/responses/Refusal" }

  openerSpanish:
    get:
      tags: [Solver]
      operationId: openerSpanish
      summary: Get a Spanish opening word
      description: As `GET /api/solver/opener`, with the Spanish word banks.
      parameters:
        - $ref: "#/parameters/OpenerLength"
        - $ref: "#/parameters/OpenerHardMode"
      responses:
        "200": { $ref: "#/responses/Opener" }
        default: { $ref: "common.yaml#/responses/Refusal" }

parameters:
  OpenerLength:
    name: length
    in: query
    description: 5 when left out.
    schema: { $ref: "wordle.yaml#/schemas/WordleLength" }
  OpenerHardMode:
    name: hardMode
    in: query
    description: False when left out.
    schema: { type: boolean }

requestBodies:
  Question:
    required: true
    content:
      application/json:
        schema: { $ref: "#/schemas/SolverQuestion" }
        example: { rows: [{ guess: crane, result: xyxxg }] }
  RussianQuestion:
    required: true
    content:
      application/json:
        schema: { $ref: "#/schemas/SolverQuestion" }
        example: { rows: [{ guess: книга, result: gxxxg }] }
  SpanishQuestion:
    required: true
    content:
      application/json:
        schema: { $ref: "#/schemas/SolverQuestion" }
        example: { rows: [{ guess: sueña, result: ggggx }] }

responses:
  Advice:
    description: The candidates and the best play.
    content:
      application/json:
        schema: { $ref: "#/schemas/SolverReply" }
  Review:
    description: A verdict on each row.
    content:
      application/json:
        schema: { $ref: "#/schemas/SolverReview" }
  Opener:
    description: The opening word.
    content:
      application/json:
        schema: { $ref: "#/schemas/BestGuess" }

schemas:
  SolverQuestion:
    type: object
    required: [rows]
    properties:
      rows:
        type: array
        minItems: 1
        maxItems: 6
        description: In the order of play, all of one length.
        items:
          type: object
          required: [guess, result]
          properties:
            guess: { type: string, description: 4 to 7 letters in any case. It need not be a word. Ё is read as Е. }
            result: { type: string, description: "For each letter: `g` green, `y` yellow or `x` grey." }
      hardMode:
        type: boolean
        description: Greens must stay in place and revealed letters must be used again. False when left out.

  SolverReply:
    type: object
    required: [words, totalCount, suggestedGuess, bestLetters, bestGuess]
    additionalProperties: false
    properties:
      words:
        type: array
        maxItems: 200
        description: |
          The first 200 candidates, alphabetically. They are the bank's likely answers that fit or, when none does, all
          its allowed words that fit.
        items: { type: string }
      totalCount: { type: integer, minimum: 0 }
      suggestedGuess:
        type: [string, "null"]
        description: The candidate whose letters most often stand in the same places in the others.
      bestLetters:
        type: array
        maxItems: 15
        description: The letters held by the most candidates. Ties go alphabetically.
        items:
          type: object
          required: [letter, pct]
          additionalProperties: false
          properties:
            letter: { type: string }
            pct: { type: integer, minimum: 0, maximum: 100 }
      bestGuess:
        description: Null when there is no candidate.
        oneOf:
          - $ref: "#/schemas/BestGuess"
          - type: "null"
      conflictingRows:
        type: array
        minItems: 1
        description: |
          Present only when no string of letters could fit the rows: the ascending indexes, from 0, of those involved.
          The candidates then come from a forgiving merge, in which a later green overrides an earlier one and a letter
          counts only in the best colour that it has anywhere.
        items: { type: integer, minimum: 0, maximum: 5 }

  BestGuess:
    type: object
    required: [word, totalGuesses, expectedGuesses, proven, guaranteed]
    additionalProperties: false
    properties:
      word: { type: string, description: "Any allowed guess, not always a candidate." }
      totalGuesses:
        type: integer
        minimum: 1
        description: The further guesses that the strategy needs, `word` included, summed over all candidates.
      expectedGuesses: { type: number, minimum: 1, description: "`totalGuesses` divided by the number of candidates." }
      proven: { type: boolean, description: No strategy that always finishes within six rows does better. }
      guaranteed:
        type: boolean
        description: The strategy always finishes within six rows. If no such one was found, the limit is dropped.

  SolverReview:
    type: object
    required: [turns]
    additionalProperties: false
    properties:
      turns: { type: array, minItems: 1, maxItems: 6, items: { $ref: "#/schemas/ReviewedTurn" } }

  ReviewedTurn:
    type: object
    required: [guess, result, candidatesBefore, candidatesAfter, bestGuess, expectedGuesses, skill, luck]
    additionalProperties: false
    properties:
      guess: { type: string }
      result: { type: string }
      candidatesBefore: { type: integer, minimum: 1 }
      candidatesAfter: { type: integer, minimum: 1 }
      bestGuess: { $ref: "#/schemas/BestGuess" }
      expectedGuesses:
        type: number
        minimum: 1
        description: The guesses needed on average with `guess` and best play after it, `guess` included.
      skill:
        type: integer
        minimum: 0
        maximum: 99
        description: 99 for a guess as good as the best, falling to 0 for one that wastes a whole guess.
      luck:
        type: integer
        minimum: 0
        maximum: 99
        description: The share of the possible answers that would have left more words. 50 is average.
