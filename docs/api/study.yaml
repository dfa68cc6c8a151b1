# What a player remembers of each list, document and category.
paths:
  study:
    get:
      tags: [Study]
      operationId: getStudy
      summary: Read where you stand with each term of a source
      description: Takes exactly one of the three ids.
      security: [{ player: [] }]
      parameters: &source
        - { name: listId, in: query, schema: { type: string } }
        - { name: documentId, in: query, schema: { type: string } }
        - { name: categoryId, in: query, schema: { type: integer }, example: 1 }
      responses:
        "200":
          description: The source's terms, in the order in which new ones are met.
          content:
            application/json:
              schema: { $ref: "#/schemas/StudiedSource" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    delete:
      tags: [Study]
      operationId: forgetStudy
      summary: Make all of a source's terms new again
      security: [{ player: [] }]
      parameters: *source
      responses:
        "200": { $ref: "library.yaml#/responses/LibraryDeletion" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  overview:
    get:
      tags: [Study]
      operationId: getStudyOverview
      summary: List all that you can study, with your progress
      security: [{ player: [] }]
      responses:
        "200":
          description: Your lists, your documents and the categories that you have played.
          content:
            application/json:
              schema: { $ref: "#/schemas/StudyOverview" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  passage:
    get:
      tags: [Study]
      operationId: getPassage
      summary: Read the passage that a game's term came from
      security: [{ player: [] }]
      parameters:
        - { name: gameId, in: query, required: true, schema: { type: string }, example: GAME-ID }
        - { name: term, in: query, required: true, schema: { type: string }, example: tide }
      responses:
        "200":
          description: There is no passage until the term's round is over, or once its document has gone.
          content:
            application/json:
              schema: { $ref: "#/schemas/Passage" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  studyTerms:
    get:
      tags: [Study]
      operationId: getStudyTerms
      summary: Read the terms that a document is studied by
      description: They are found on the first call or the first practice, and kept.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/StudyTerms" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    post:
      tags: [Study]
      operationId: changeStudyTerm
      summary: Add, mend, drop or bring back one term
      description: Takes `definition` or `dropped`. A document may have 300 terms (`too_many_terms`).
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/StudyTermChange" }
            example: { term: neap tide, definition: The tide with the smallest range }
      responses:
        "200": { $ref: "#/responses/StudyTerms" }
        default: { $ref: "common.yaml#/responses/Refusal" }

responses:
  StudyTerms:
    description: The document's terms, best first.
    content:
      application/json:
        schema: { $ref: "#/schemas/StudyTermSet" }

schemas:
  StudyOptions:
    type: object
    properties:
      practice:
        type: boolean
        description: Plays missed terms first, then those due, then new ones, then the weakest. It needs a token and a named source.
      document_id: { type: string, description: "A document of the player's own, in place of a list or category." }
      scope:
        type: object
        description: Several documents, or all those of one course.
        properties:
          documentIds: { type: array, minItems: 1, items: { type: string } }
          course: { type: string }
      missed_in: { type: string, description: "The id of an ended game, whose missed terms are played unranked, in place of a source." }

  SourceKind:
    type: string
    enum: [list, document, category]

  StudiedSource:
    type: object
    required: [kind, id, name, terms, days]
    additionalProperties: false
    properties:
      kind: { $ref: "#/schemas/SourceKind" }
      id: { type: string }
      name: { type: string }
      terms: { type: array, items: { $ref: "#/schemas/StudiedTerm" } }
      days: { type: array, description: The last 60 days that had a result., items: { $ref: "#/schemas/StudyDay" } }

  StudiedTerm:
    type: object
    required: [term, state]
    additionalProperties: false
    properties:
      term: { type: string }
      state: { type: string, enum: [new, learning, known], description: "A known term should last a week. A new one has no other field." }
      dueAt: { type: string, format: date-time }
      reviewedAt: { type: string, format: date-time }
      missed: { type: boolean }
      stability: { type: number, description: "FSRS's, in days." }
      difficulty: { type: number, description: "FSRS's, from 1 to 10." }

  StudyDay:
    type: object
    required: [date, learning, known]
    additionalProperties: false
    properties:
      date: { type: string, format: date, description: In UTC. }
      learning: { type: integer }
      known: { type: integer }

  StudyOverview:
    type: object
    required: [due, sources, days]
    additionalProperties: false
    properties:
      due: { type: integer, description: The terms that are due in the sources that you have practised. }
      sources: { type: array, items: { $ref: "#/schemas/StudySource" } }
      days: { type: array, description: "The last 30 days, over all sources.", items: { $ref: "#/schemas/StudyDay" } }

  StudySource:
    type: object
    required: [kind, id, name, practised]
    additionalProperties: false
    properties:
      kind: { $ref: "#/schemas/SourceKind" }
      id: { type: string }
      name: { type: string }
      course: { type: string }
      practised: { type: boolean }
      counts: { $ref: "#/schemas/StudyCounts" }

  StudyCounts:
    type: object
    description: A document has none until its terms have been found. Terms that are neither learning nor known are new.
    required: [total, learning, known, due]
    additionalProperties: false
    properties:
      total: { type: integer }
      learning: { type: integer }
      known: { type: integer }
      due: { type: integer }
      nextDueAt: { type: string, format: date-time }

  Passage:
    type: object
    additionalProperties: false
    properties:
      documentId: { type: string }
      name: { type: string }
      passage: { type: string }

  StudyTermSet:
    type: object
    required: [terms]
    additionalProperties: false
    properties:
      terms: { type: array, items: { $ref: "#/schemas/StudyTerm" } }

  StudyTerm:
    type: object
    required: [term, definition, difficulty, dropped]
    additionalProperties: false
    properties:
      term: { type: string }
      definition: { type: string }
      difficulty: { type: string, enum: [easy, medium, hard] }
      dropped: { type: boolean }

  StudyTermChange:
    type: object
    required: [term]
    properties:
      term: { type: string }
      definition: { type: string, maxLength: 500 }
      newTerm: { type: string, description: "With `definition`: the term's new spelling. Another term's is a 400 `duplicate_term`." }
      dropped: { type: boolean }
