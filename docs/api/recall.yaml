schemas:
  RecallMode:
    type: string
    enum: [forward, reverse, dictation]
    description: |
      `forward`, the default, shows the clue and asks for the term. `reverse` shows the term and asks for its
      translation. `dictation` sends the term to be spoken, so it is never ranked and cannot be a challenge.

  NewRecall:
    allOf:
      - $ref: "games.yaml#/schemas/NewGameBase"
      - $ref: "games.yaml#/schemas/WordSource"
      - $ref: "study.yaml#/schemas/StudyOptions"
      - type: object
        description: Words without clues are a 422 `no_clues`, and without translations `no_translations`.
        required: [type]
        properties:
          type: { type: string, enum: [recall] }
          word_count: { type: integer, minimum: 1, maximum: 30, description: "10 when left out, or by the length of the documents." }
          mode: { $ref: "#/schemas/RecallMode" }

  RecallGuess:
    type: object
    description: Takes `answer` or `pass`. Any card but the open one is refused as `round_complete` or `no_such_round`.
    required: [card]
    properties:
      card: { type: integer, minimum: 0, description: "The open card's number, which is the length of `done`." }
      answer: { type: string, description: "Typed, or one of the choices." }
      pass: { type: boolean, description: Gives the card up. }

  RecallHint:
    type: object
    description: Shows the card's choices. Refused as `no_hints_left` unless the card `has_hint`.
    required: [card]
    properties:
      card: { type: integer, minimum: 0 }

  RecallState:
    unevaluatedProperties: false
    allOf:
      - $ref: "games.yaml#/schemas/GameBase"
      - $ref: "games.yaml#/schemas/Spelling"
      - type: object
        required: [type, title, mode, card_count, done]
        properties:
          type: { type: string, enum: [recall] }
          title: { type: string }
          mode: { $ref: "#/schemas/RecallMode" }
          card_count: { type: integer }
          done: { type: array, items: { $ref: "#/schemas/RecallDoneCard" } }
          open: { $ref: "#/schemas/RecallOpenCard" }
          document_ids: { type: array, items: { type: string }, description: The documents that its terms came from. }

  RecallOpenCard:
    type: object
    required: [prompt, has_hint]
    additionalProperties: false
    properties:
      prompt: { type: string }
      picture: { $ref: "pictures.yaml#/schemas/PictureId" }
      say: { type: string, description: "In a dictation, the word to speak." }
      choices: { type: array, items: { type: string }, description: "For a term that is new in practice, or after a hint." }
      has_hint: { type: boolean }
      near_miss: { $ref: "#/schemas/RecallNearMiss" }

  RecallDoneCard:
    type: object
    required: [term, definition, tries, points]
    additionalProperties: false
    properties:
      term: { type: string }
      definition: { type: string }
      picture: { $ref: "pictures.yaml#/schemas/PictureId" }
      tries: { type: array, items: { type: string } }
      result: { type: string, enum: [clean, struggled, hinted, lost], description: Absent when the game ended first. }
      points: { type: integer }
      near_miss: { $ref: "#/schemas/RecallNearMiss" }

  RecallNearMiss:
    type: object
    description: Where the last try differs from the answer. The first near miss of a card gets one more try.
    required: [letters, check_accent]
    additionalProperties: false
    properties:
      check_accent: { type: boolean }
      letters:
        type: array
        items:
          type: object
          required: [letter, kind]
          additionalProperties: false
          properties:
            letter: { type: string, description: "As typed, in upper case. Empty where one is missing." }
            kind: { type: string, enum: [right, wrong, extra, missing] }
