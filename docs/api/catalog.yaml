# The kinds of game.
paths:
  catalog:
    get:
      tags: [Games]
      operationId: listGameKinds
      summary: List the kinds of game
      description: Each comes with its page, its options, and a sample game that a client can play to test itself.
      parameters:
        - name: language
          in: query
          description: Of the pages and the samples. English when left out.
          schema: { $ref: "common.yaml#/schemas/Language" }
      responses:
        "200":
          description: Every kind of game.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/schemas/GameKind" } }
        default: { $ref: "common.yaml#/responses/Refusal" }

schemas:
  GameKind:
    type: object
    required: [type, page, newPath, gamePath, options, sample]
    additionalProperties: false
    properties:
      type: { $ref: "challenges.yaml#/schemas/GameType" }
      page: { type: string, description: The path of the site's page for it. }
      newPath: { type: string, description: Where to post a new game's options. }
      gamePath: { type: string, description: "A game is at `gamePath/ID`, and a move goes to `gamePath/ID/VERB`." }
      options: { type: array, items: { $ref: "#/schemas/GameOption" } }
      sample: { $ref: "#/schemas/SampleGame" }
  GameOption:
    type: object
    required: [name, type]
    additionalProperties: false
    properties:
      name: { type: string }
      type: { type: string, enum: [boolean, integer, string] }
      minimum: { type: integer }
      maximum: { type: integer }
      choices: { type: array, items: { type: string } }
      usual: { description: The value that is taken when the option is left out. }
  SampleGame:
    type: object
    description: The options hold a seed, so they always give one puzzle, and the moves finish it.
    required: [options, moves]
    additionalProperties: false
    properties:
      options: { type: object, additionalProperties: true }
      moves: { type: array, items: { $ref: "#/schemas/SampleMove" } }
  SampleMove:
    type: object
    required: [verb, body]
    additionalProperties: false
    properties:
      verb: { type: string, enum: [guess, hint] }
      body: { type: object, additionalProperties: true }
