schemas:
  NewWordSearch:
    allOf:
      - $ref: "games.yaml#/schemas/NewGameBase"
      - $ref: "games.yaml#/schemas/WordSource"
      - $ref: "games.yaml#/schemas/Previewed"
      - type: object
        properties:
          type: { type: string, enum: [wordsearch] }
          board_size: { type: integer, description: "Clamped to 8–20; 10 when left out." }
          word_count:
            type: integer
            minimum: 1
            maximum: 50
            description: 8 when left out. The game has fewer words only when the list or the board has no more.
          allow_diagonal: { type: boolean, description: True when left out. }
          allow_reverse: { type: boolean, description: True when left out. }

  WordSearchGuess:
    description: |
      A selection counts from either end, wherever the grid spells the word. A miss, a crooked selection, a word
      already found and a guess after the end are 200 with `correct: false`. In a challenge, `word` is a 400.
    oneOf:
      - type: object
        required: [word]
        properties:
          word: { type: string }
      - type: object
        required: [cells]
        properties:
          cells: { type: array, minItems: 1, maxItems: 50, items: { $ref: "common.yaml#/schemas/Cell" } }

  WordSearchHint:
    type: object
    description: Shows where one word starts, as its `hint`. Refused in a challenge.
    properties:
      word: { type: string, description: "When left out, the first word that is neither found nor hinted." }

  WordSearchState:
    unevaluatedProperties: false
    allOf:
      - $ref: "games.yaml#/schemas/GameBase"
      - $ref: "games.yaml#/schemas/LeftOut"
      - $ref: "games.yaml#/schemas/Spelling"
      - type: object
        required: [type, board_size, category, grid, words]
        properties:
          type: { type: string, enum: [wordsearch] }
          board_size: { type: integer }
          category: { type: string, description: The name of the category or list. }
          grid: { type: array, items: { type: array, items: { type: string } } }
          words: { type: array, items: { $ref: "#/schemas/WordSearchWord" } }
          word: { type: [string, "null"], description: "In the reply to a guess: the word found, if any." }
          cells:
            type: array
            description: "In the reply to a guess: where that word stands."
            items: { $ref: "common.yaml#/schemas/Cell" }

  WordSearchWord:
    type: object
    required: [text, display, found]
    additionalProperties: false
    properties:
      text: { type: string, description: The letters as they stand in the grid. }
      picture: { $ref: "pictures.yaml#/schemas/PictureId" }
      display: { type: string, description: The word as it was given. }
      found: { type: boolean }
      hint: { $ref: "common.yaml#/schemas/Cell" }
      cells:
        type: array
        description: From the first letter to the last. Present once the word is found or the game is over.
        items: { $ref: "common.yaml#/schemas/Cell" }
