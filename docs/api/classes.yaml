# Classes, their rosters and their gradebooks. An assignment is played and managed through challenges.yaml.
paths:
  classes:
    post:
      tags: [Classes]
      operationId: newClass
      summary: Make a class from a roster
      description: "Refusals: `too_many_classes` (50)."
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/NewClass" }
            example: { name: 4B, pupils: [{ name: Ada, externalId: s1 }] }
      responses:
        "200": { $ref: "#/responses/SchoolClass" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    get:
      tags: [Classes]
      operationId: listClasses
      summary: List the classes that you teach
      security: [{ player: [] }]
      responses:
        "200":
          description: The newest first.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/schemas/ClassSummary" } }
        default: { $ref: "common.yaml#/responses/Refusal" }
  signIn:
    post:
      tags: [Classes]
      operationId: signIn
      summary: Exchange a pupil's code for their token
      description: "The code may be in any case, with or without its hyphens. Refusals: `code_not_found`."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code]
              properties:
                code: { type: string }
            example: { code: PUPIL-CODE }
      responses:
        "200":
          description: The same token on any device.
          content:
            application/json:
              schema: { $ref: "#/schemas/SignedInPupil" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  homework:
    get:
      tags: [Classes]
      operationId: getHomework
      summary: Read your own assignments and marks, as a pupil
      security: [{ player: [] }]
      responses:
        "200":
          description: One item for a pupil, and none for anyone else.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/schemas/Homework" } }
        default: { $ref: "common.yaml#/responses/Refusal" }
  class:
    get:
      tags: [Classes]
      operationId: getClass
      summary: Read a class, with its pupils' codes
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/SchoolClass" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    put:
      tags: [Classes]
      operationId: renameClass
      summary: Rename a class
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { $ref: "#/schemas/RosterName" }
            example: { name: 5B }
      responses:
        "200": { $ref: "#/responses/SchoolClass" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    delete:
      tags: [Classes]
      operationId: deleteClass
      summary: Delete your class, its assignments and all its pupils' data
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "challenges.yaml#/responses/Done" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  pupils:
    post:
      tags: [Classes]
      operationId: addPupils
      summary: Add pupils
      description: "Refusals: `too_many_members` (200 pupils)."
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }, { $ref: "common.yaml#/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pupils]
              properties:
                pupils: { type: array, maxItems: 200, items: { $ref: "#/schemas/PupilDetails" } }
            example: { pupils: [{ name: Ben }] }
      responses:
        "200": { $ref: "#/responses/SchoolClass" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  pupil:
    put:
      tags: [Classes]
      operationId: changePupil
      summary: Change a pupil's name and school id
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }, { $ref: "#/parameters/PupilId" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/PupilDetails" }
            example: { name: Ada L, externalId: s1 }
      responses:
        "200": { $ref: "#/responses/SchoolClass" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    delete:
      tags: [Classes]
      operationId: removePupil
      summary: Remove a pupil, and delete all their data
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }, { $ref: "#/parameters/PupilId" }]
      responses:
        "200": { $ref: "challenges.yaml#/responses/Done" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  newCode:
    post:
      tags: [Classes]
      operationId: replaceCode
      summary: Replace a pupil's code
      description: The old code stops working, and its token loses the class and the pupil's games. The work stays.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }, { $ref: "#/parameters/PupilId" }]
      responses:
        "200":
          description: The pupil, with the new code.
          content:
            application/json:
              schema: { $ref: "#/schemas/Pupil" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  assignments:
    post:
      tags: [Classes]
      operationId: newAssignment
      summary: Set an assignment
      description: |
        A challenge that only the class can join, with no name and no leaderboard. Every teacher of the class manages
        it under `/api/challenges/{id}`. Refusals: those of a new challenge, and `too_many_challenges` (120).
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }, { $ref: "common.yaml#/parameters/IdempotencyKey" }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "challenges.yaml#/schemas/NewChallenge" }
            example: { type: crossword, category_id: 1, title: Week 1, dueAt: "2099-01-15T12:00:00Z" }
      responses:
        "200": { $ref: "challenges.yaml#/responses/Challenge" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  gradebook:
    get:
      tags: [Classes]
      operationId: getGradebook
      summary: Read the gradebook
      security: [{ player: [] }]
      parameters:
        - $ref: "common.yaml#/parameters/Id"
        - name: format
          in: query
          schema: { type: string, enum: [json, csv] }
        - name: language
          in: query
          description: Of the CSV's headings. English when left out.
          schema: { $ref: "common.yaml#/schemas/Language" }
        - name: timeZone
          in: query
          description: Of the CSV's times, such as `Europe/Madrid`. UTC when left out.
          schema: { type: string }
      responses:
        "200":
          description: The CSV has a row for each pupil, and a percentage, a status and a time for each assignment.
          content:
            application/json:
              schema: { $ref: "#/schemas/Gradebook" }
            text/csv:
              schema: { type: string }
        default: { $ref: "common.yaml#/responses/Refusal" }
  missedWords:
    get:
      tags: [Classes]
      operationId: getMissedWords
      summary: Read the 20 most missed words, as a list's entries
      security: [{ player: [] }]
      parameters:
        - $ref: "common.yaml#/parameters/Id"
        - name: pupilId
          in: query
          description: The whole class when left out.
          schema: { type: string }
      responses:
        "200":
          description: The most missed first, each with its clue if an assignment had one.
          content:
            application/json:
              schema:
                type: object
                required: [entries]
                properties:
                  entries: { type: array, items: { $ref: "library.yaml#/schemas/ListEntry" } }
                  language: { type: string, description: "Their list's, where all have the same." }
                  strictAccents: { type: boolean, description: "True where all are of strict lists, and otherwise absent." }
        default: { $ref: "common.yaml#/responses/Refusal" }
  invitation:
    post:
      tags: [Classes]
      operationId: inviteCoTeacher
      summary: Give your class an invitation for co-teachers
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/SchoolClass" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    delete:
      tags: [Classes]
      operationId: withdrawInvitation
      summary: Withdraw the invitation, and the access of everyone who came by it
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/SchoolClass" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  teachers:
    post:
      tags: [Classes]
      operationId: acceptInvitation
      summary: Become a co-teacher
      description: |
        A co-teacher can do all that the owner can, except to invite others and to delete the class.
        Refusals: `code_not_found`, `too_many_members` (10 co-teachers).
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [invitation]
              properties:
                invitation: { type: string }
            example: { invitation: INVITATION }
      responses:
        "200": { $ref: "#/responses/SchoolClass" }
        default: { $ref: "common.yaml#/responses/Refusal" }

parameters:
  PupilId:
    name: pupilId
    in: path
    required: true
    schema: { type: string }

responses:
  SchoolClass:
    description: The class.
    content:
      application/json:
        schema: { $ref: "#/schemas/SchoolClass" }

schemas:
  RosterName: { type: string, minLength: 1, maxLength: 80 }
  PupilDetails:
    type: object
    required: [name]
    properties:
      name: { $ref: "#/schemas/RosterName" }
      externalId: { type: string, maxLength: 80, description: The school's own id for the pupil. }
  NewClass:
    type: object
    required: [name, pupils]
    properties:
      name: { $ref: "#/schemas/RosterName" }
      pupils: { type: array, maxItems: 200, items: { $ref: "#/schemas/PupilDetails" } }
  Pupil:
    type: object
    required: [id, name, code]
    additionalProperties: false
    properties:
      id: { type: string }
      name: { type: string }
      externalId: { type: string }
      code: { type: string }
  SchoolClass:
    type: object
    required: [id, name, createdAt, yours, coTeachers, pupils]
    additionalProperties: false
    properties:
      id: { type: string, format: uuid }
      name: { type: string }
      createdAt: { type: string, format: date-time }
      yours: { type: boolean, description: False for a co-teacher. }
      coTeachers: { type: integer }
      invitation: { type: string, description: Shown to the owner alone. }
      pupils: { type: array, items: { $ref: "#/schemas/Pupil" } }
  ClassSummary:
    type: object
    required: [id, name, createdAt, pupilCount]
    additionalProperties: false
    properties:
      id: { type: string, format: uuid }
      name: { type: string }
      createdAt: { type: string, format: date-time }
      pupilCount: { type: integer }
  SignedInPupil:
    type: object
    required: [token, name, className]
    additionalProperties: false
    properties:
      token: { type: string }
      name: { type: string }
      className: { type: string }
  AssignmentResult:
    type: object
    required: [status]
    additionalProperties: false
    properties:
      status: { type: string, enum: [not_started, playing, finished, gave_up] }
      percent: { type: integer, description: "The share of the puzzle's words solved so far, rounded down." }
      entryId: { type: string, description: The pupil's game. }
      completedAt: { type: string, format: date-time }
      late: { type: boolean, description: "It ended after it was due, or is due and still in progress." }
  GradebookRow:
    type: object
    required: [id, name, results, missedWords]
    additionalProperties: false
    properties:
      id: { type: string }
      name: { type: string }
      externalId: { type: string }
      results: { type: array, description: In the order of `assignments`., items: { $ref: "#/schemas/AssignmentResult" } }
      missedWords: { type: array, items: { $ref: "challenges.yaml#/schemas/MissedWord" } }
  Gradebook:
    type: object
    required: [assignments, pupils, missedWords]
    additionalProperties: false
    properties:
      assignments: { type: array, description: The oldest first., items: { $ref: "challenges.yaml#/schemas/Challenge" } }
      pupils: { type: array, items: { $ref: "#/schemas/GradebookRow" } }
      missedWords:
        type: array
        description: The 20 words that ended games lacked most often.
        items: { $ref: "challenges.yaml#/schemas/MissedWord" }
  OwnAssignment:
    unevaluatedProperties: false
    allOf:
      - $ref: "challenges.yaml#/schemas/ChallengeFields"
      - type: object
        required: [result]
        properties:
          result: { $ref: "#/schemas/AssignmentResult" }
  Homework:
    type: object
    required: [className, name, assignments]
    additionalProperties: false
    properties:
      className: { type: string }
      name: { type: string }
      assignments: { type: array, description: The newest first., items: { $ref: "#/schemas/OwnAssignment" } }
