# Pieces that several topics share.
parameters:
  Id:
    name: id
    in: path
    required: true
    schema: { type: string }
  IdempotencyKey:
    name: Idempotency-Key
    in: header
    description: |
      Makes a request safe to send again: it counts once, and the repeat answers with the current state and the
      original `correct`. The same key with another body is a 400. A game remembers the keys of its last 32 moves.
      When creating, the key needs a token and is scoped to the player.
    schema: { type: string, minLength: 1, maxLength: 200 }

responses:
  Refusal:
    description: |
      400 bad input or an illegal move, 401 token needed, 403 someone else's, 404 unknown, 405 wrong method,
      413 too large, 422 nothing usable in the input, 429 too many requests, 503 try again.
    content:
      application/json:
        schema:
          oneOf: [{ $ref: "#/schemas/ApiError" }, { $ref: "#/schemas/GatewayError" }]

schemas:
  GatewayError:
    description: API Gateway's own reply, when a route is over its throttle (429) or a function did not answer (5xx).
    type: object
    required: [message]
    additionalProperties: false
    properties:
      message: { type: string }
  ApiError:
    type: object
    required: [error, code]
    additionalProperties: false
    properties:
      error: { type: string, description: A sentence that names the cause. }
      code:
        description: Stable, for programs and translations. The list is open, so expect codes that are not on it.
        anyOf:
          - $ref: "errors.yaml#/schemas/KnownErrorCode"
          - type: string
  Language:
    type: string
    enum: [en, ru, es]
  WordLanguage:
    type: string
    description: |
      The BCP 47 tag of the words, such as `es` or `pt-BR`. It gives their alphabet, capitals, direction and articles.
  MergedWords:
    type: array
    description: Each word with the letters of an earlier one, which is played in its place. Both are as they were given.
    items:
      type: object
      required: [word, into]
      additionalProperties: false
      properties:
        word: { type: string }
        into: { type: string }
  Seed:
    type: integer
    format: int64
    description: The same seed and options give the same puzzle. A game made from a given seed is never ranked.
  Cell:
    type: object
    required: [row, col]
    properties:
      row: { type: integer, minimum: 0 }
      col: { type: integer, minimum: 0 }
