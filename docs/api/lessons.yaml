# What a challenge offers a classroom: a common start, an end, practice afterwards, and marks in the school's own system.
paths:
  lobby:
    post:
      tags: [Challenges]
      operationId: enterLobby
      summary: Wait for a live lesson
      description: "Puts you on the teacher's screen. An assignment needs no name. Refusals: those of joining."
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { $ref: "challenges.yaml#/schemas/PlayerName" }
            example: { name: Ada }
      responses:
        "200": { $ref: "#/responses/Lobby" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    get:
      tags: [Challenges]
      operationId: getLobby
      summary: Ask when a live lesson starts
      description: Ask every two seconds until `startsInMs` is there, wait that long, and then join.
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/Lobby" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  start:
    post:
      tags: [Challenges]
      operationId: startLesson
      summary: Start your live lesson, five seconds from now
      description: A lesson that has started, or a challenge that is not live, stays as it is.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "challenges.yaml#/responses/Challenge" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  endGames:
    post:
      tags: [Challenges]
      operationId: endGames
      summary: End the games in progress, scored as they stand
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "challenges.yaml#/responses/Done" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  practice:
    post:
      tags: [Challenges]
      operationId: practiseChallenge
      summary: Play a challenge's words again, unranked
      description: "For its manager, or once your own attempt has ended. Refusals: `game_not_over`, `not_in_class`."
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }, { $ref: "common.yaml#/parameters/IdempotencyKey" }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  $ref: "challenges.yaml#/schemas/GameType"
                  description: A game that plays lists. When left out, the same puzzle is played again.
            example: { type: hangman }
      responses:
        "200":
          description: A new game of your own.
          content:
            application/json:
              schema: { $ref: "challenges.yaml#/schemas/AnyGameState" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  scorm:
    get:
      tags: [Challenges]
      operationId: getScormPackage
      summary: Download your challenge as a SCORM 1.2 package
      description: Not for a class's assignment.
      security: [{ player: [] }]
      parameters:
        - $ref: "common.yaml#/parameters/Id"
        - name: site
          in: query
          required: true
          description: The origin of the site whose game the package frames.
          schema: { type: string }
          example: https://words.example.org
        - name: language
          in: query
          description: Of the page. The puzzle's own when left out.
          schema: { $ref: "common.yaml#/schemas/Language" }
      responses:
        "200":
          description: A zip to import into Moodle or another school system.
          content:
            application/zip:
              schema: { type: string, format: binary }
        default: { $ref: "common.yaml#/responses/Refusal" }

responses:
  Lobby:
    description: Whether it is time to join.
    content:
      application/json:
        schema: { $ref: "#/schemas/Lobby" }

schemas:
  Lobby:
    type: object
    required: [closed]
    additionalProperties: false
    properties:
      startsInMs: { type: integer, description: Absent until the teacher has given the start. }
      closed: { type: boolean }
