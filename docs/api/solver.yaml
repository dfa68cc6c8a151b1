paths:
  advice:
    post:
      tags: [Solver]
      operationId: solve
      summary: Get advice on a Wordle position
      description: |
        Lists the words that would have produced every row, and searches for about 2 seconds at most for the guess that
        solves them in the fewest guesses. Send `likelihood: true` unless the game's answers are the bank's own. Needs no
        token. Refusals: `no_rows`, `missing_field`, `invalid_field`.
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
        - $ref: "#/parameters/OpenerLikelihood"
        - $ref: "#/parameters/OpenerFamiliar"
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
        - $ref: "#/parameters/OpenerLikelihood"
        - $ref: "#/parameters/OpenerFamiliar"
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
        - $ref: "#/parameters/OpenerLikelihood"
        - $ref: "#/parameters/OpenerFamiliar"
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
  OpenerLikelihood:
    name: likelihood
    in: query
    description: As in a request for advice. False when left out.
    schema: { type: boolean }
  OpenerFamiliar:
    name: familiar
    in: query
    description: As in a request for advice. False when left out.
    schema: { type: boolean }

requestBodies:
  Question:
    required: true
    content:
      application/json:
        schema: { $ref: "#/schemas/SolverQuestion" }
        example: { rows: [{ guess: crane, result: xyxxg }], likelihood: true }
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
      likelihood:
        type: boolean
        description: |
          Weighs every allowed word by how likely it is to be an answer. Without it, the words of `words` are taken to be
          the only answers, all equally likely, as they always are in an operator's own bank.
      familiar:
        type: boolean
        description: |
          Takes the bank's familiar words to be equally likely, as in Wordyard's own game, and goes by likelihood when
          none of them fits. Not together with `likelihood`.
      ruledOut:
        type: array
        maxItems: 3500
        description: Words that cannot be the answer, such as past ones, spelled like a `guess`. They may still be advised.
        items: { type: string }

  SolverReply:
    type: object
    required: [words, totalCount, rarerWords, rarerCount, suggestedGuess, bestLetters, bestGuess]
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
      rarerWords:
        type: array
        maxItems: 200
        description: The first 200 allowed words that fit but are not among the candidates, alphabetically.
        items: { type: string }
      rarerCount: { type: integer, minimum: 0 }
      likeliest:
        type: array
        maxItems: 200
        description: With `likelihood` or `familiar`, the first 200 words that could be the answer, the likeliest first.
        items:
          type: object
          required: [word, probability]
          additionalProperties: false
          properties:
            word: { type: string }
            probability: { type: number, minimum: 0, maximum: 1 }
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
        description: |
          From five rows on, a word that can be the answer. Null when there is no candidate, and after six rows with
          `likelihood` or `familiar`.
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
    required: [word, totalGuesses, expectedGuesses, proven, guaranteed, winChance]
    additionalProperties: false
    properties:
      word: { type: string, description: "Any allowed guess, not always a candidate." }
      totalGuesses:
        type: integer
        minimum: 1
        description: "`expectedGuesses` times the number of words that could be the answer, rounded."
      expectedGuesses:
        type: number
        minimum: 1
        description: |
          The further guesses that the strategy needs on average, `word` included. Among equally likely words, play goes
          on past the sixth row. Otherwise a lost game counts as seven guesses.
      proven:
        type: boolean
        description: |
          Among equally likely words, no strategy that always finishes within six rows does better. Otherwise no strategy
          at all does better, when a loss costs 100 guesses more than the six that it played.
      guaranteed: { type: boolean, description: The strategy always finishes within six rows. }
      winChance: { type: number, minimum: 0, maximum: 1, description: The probability of finishing within six rows. }

  SolverReview:
    type: object
    required: [turns]
    additionalProperties: false
    properties:
      turns: { type: array, minItems: 1, maxItems: 6, items: { $ref: "#/schemas/ReviewedTurn" } }

  ReviewedTurn:
    type: object
    required: [guess, result, candidatesBefore, candidatesAfter, bestGuess, expectedGuesses, winChance, skill, luck]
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
      winChance:
        type: number
        minimum: 0
        maximum: 1
        description: The probability of finishing within six rows with `guess` and best play after it.
      skill:
        type: integer
        minimum: 0
        maximum: 99
        description: 99 for a guess as good as the best, falling to 0 for one that wastes a whole guess or cannot win.
      luck:
        type: integer
        minimum: 0
        maximum: 99
        description: The share of the possible answers that would have left more words. 50 is average.
