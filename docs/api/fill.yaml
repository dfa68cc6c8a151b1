paths:
  fill:
    post:
      tags: [Puzzles]
      operationId: fillGrid
      summary: Fill a crossword grid
      description: |
        Puts a word in every run of two or more cells, and no word twice. A run that is given whole need not be a listed
        word. Without `words`, a language that has no clue bank is a 422 `no_clue_bank`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/FillRequest" }
            example: { grid: ["#tip#", ".....", ".....", ".....", "#...#"], seed: 1 }
      responses:
        "200":
          description: The outcome of the search.
          content:
            application/json:
              schema: { $ref: "#/schemas/Fill" }
        default: { $ref: "common.yaml#/responses/Refusal" }

schemas:
  FillRequest:
    type: object
    required: [grid]
    properties:
      grid:
        type: array
        minItems: 1
        maxItems: 25
        description: "Rows of one length: `#` for a block, `.` for an open cell, or a given letter."
        items: { type: string, maxLength: 25 }
      words:
        type: array
        maxItems: 400000
        description: |
          In place of the clue bank's, with at most 64 different letters in all. `tiger;60` gives a word a
          score from 0 to 100, where 50 is usual. Higher scores are preferred.
        items: { type: string }
      language:
        $ref: "common.yaml#/schemas/Language"
        description: Of the clue bank. Left out, it goes by the script of the given letters.
      seed: { type: integer, format: int64, description: The same request and seed give the same fill. }
  Fill:
    type: object
    required: [status, seed, steps]
    additionalProperties: false
    properties:
      status:
        type: string
        enum: [filled, impossible, gave_up]
        description: "`impossible` is proven. After `gave_up`, another seed may do better."
      grid: { type: array, description: "The rows in capitals, when it is filled.", items: { type: string } }
      seed: { type: integer, format: int64 }
      steps: { type: integer, format: int64, description: What the search spent. It is the same on every machine. }
