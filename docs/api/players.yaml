paths:
  players:
    post:
      tags: [Players]
      operationId: newPlayer
      summary: Become a player
      description: |
        There is no account. Send the token as `Authorization: Bearer …`, and what you make with it is yours alone.
        The server keeps only its hash, so a lost token cannot be recovered.
      responses:
        "200":
          description: A new token.
          content:
            application/json:
              schema:
                type: object
                required: [token]
                additionalProperties: false
                properties:
                  token: { type: string }
        default: { $ref: "common.yaml#/responses/Refusal" }
