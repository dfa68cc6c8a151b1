paths:
  parse:
    post:
      tags: [Lists and documents]
      operationId: parseList
      summary: Read a word list from text or a file
      description: |
        Reads typed lists, CSV in any common encoding, Quizlet, Anki and Moodle exports, JSON, .xlsx, and lists in
        .docx, .pdf, .html and .md. The reply shows how it read them, and each choice can be sent back changed. Nothing
        is stored.

        Refusals: 400 `too_many_entries`, `text_too_long`; 413 `file_too_large`, `archive_too_large`; 422 `no_entries`,
        `not_a_list`, `unsupported_file`, `damaged_file`, `encrypted_file`, `scanned_file`.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{ $ref: "#/schemas/Upload" }, { $ref: "reading.yaml#/schemas/ReadingChoices" }]
            example: { text: "Unit 3\nebb - The sea going out\nspring tide - The strongest tide of the month" }
      responses:
        "200":
          description: The entries, and what was skipped, guessed or found wrong.
          content:
            application/json:
              schema: { $ref: "#/schemas/ParsedList" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  lines:
    post:
      tags: [Lists and documents]
      operationId: readLines
      summary: Turn a file into lines of text
      description: |
        For a table that is no word list, such as a class's roster: every row and column is kept. Nothing is stored.

        Refusals: 400 `text_too_long`, `too_many_entries`; 413 `file_too_large`, `archive_too_large`; 422
        `unsupported_file`, `damaged_file`, `encrypted_file`, `scanned_file`.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [contentBase64]
              properties:
                fileName: { type: string }
                contentBase64: { type: string, contentEncoding: base64, description: A file of at most 4 MB. }
                encoding: { type: string, description: "That of a text file. Left out, it is detected." }
            example: { fileName: 4B.csv, contentBase64: QWRhLDcK }
      responses:
        "200":
          description: The file's text.
          content:
            application/json:
              schema:
                type: object
                required: [text]
                properties:
                  text: { type: string, description: "A text file as it is. In any other, a table's cells have tabs between them." }
                  sheets: { type: array, items: { type: string }, description: "A workbook's sheets, of which the first was read." }
        default: { $ref: "common.yaml#/responses/Refusal" }
  languages:
    get:
      tags: [Lists and documents]
      operationId: listLanguages
      summary: List the languages whose spelling is known
      description: A list may have any other BCP 47 tag too, and then gets no alphabet or articles.
      security: []
      responses:
        "200":
          description: Their tags, the most taught first.
          content:
            application/json:
              schema:
                type: object
                required: [languages]
                properties:
                  languages: { type: array, items: { type: string } }
        default: { $ref: "common.yaml#/responses/Refusal" }
  answers:
    post:
      tags: [Lists and documents]
      operationId: findAnswers
      summary: Find the answers and the language of some terms
      description: For an editor to show before a list is saved. Nothing is stored.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/schemas/ListSpelling"
                - type: object
                  required: [terms]
                  properties:
                    terms: { type: array, maxItems: 500, items: { type: string, minLength: 1, maxLength: 200 } }
            example: { language: de, terms: ["der Hund, -e", "laufen (lief, gelaufen)"] }
      responses:
        "200":
          description: What would be played of each term.
          content:
            application/json:
              schema:
                type: object
                required: [answers]
                additionalProperties: false
                properties:
                  answers: { type: array, items: { type: string }, description: In the order of `terms`. }
                  proposedLanguage: { type: string, description: "The likeliest by the terms' letters and articles, if any." }
        default: { $ref: "common.yaml#/responses/Refusal" }
  lists:
    get:
      tags: [Lists and documents]
      operationId: listLists
      summary: List your saved lists
      security: [{ player: [] }]
      responses:
        "200":
          description: Your lists without their entries, the last changed first.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/schemas/ListSummary" } }
        default: { $ref: "common.yaml#/responses/Refusal" }
    post:
      tags: [Lists and documents]
      operationId: createList
      summary: Save a list
      description: A player may keep 500 lists. One more is a 400 `too_many_lists`.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/NewList" }
            example: { name: Tides, entries: [{ term: ebb, definition: The sea going out }] }
      responses:
        "200": { $ref: "#/responses/SavedList" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  list:
    get:
      tags: [Lists and documents]
      operationId: getList
      summary: Read a saved list
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/SavedList" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    put:
      tags: [Lists and documents]
      operationId: replaceList
      summary: Replace a saved list
      description: |
        Games already made from the list do not change. With the `revision` that you read, a list that has been changed
        since is left alone, and the reply is 409 `stale_revision`. Without one, the later save stands.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/ListChange" }
            example: { name: Tides, entries: [{ term: flood, definition: The sea coming in }] }
      responses:
        "200": { $ref: "#/responses/SavedList" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    delete:
      tags: [Lists and documents]
      operationId: deleteList
      summary: Delete a saved list
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/LibraryDeletion" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  documents:
    get:
      tags: [Lists and documents]
      operationId: listDocuments
      summary: List your documents
      security: [{ player: [] }]
      parameters:
        - { name: course, in: query, description: "Only those of this course, in any case.", schema: { type: string, maxLength: 100 } }
      responses:
        "200":
          description: Your documents without their text, the newest first.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/schemas/DocumentSummary" } }
        default: { $ref: "common.yaml#/responses/Refusal" }
    post:
      tags: [Lists and documents]
      operationId: createDocument
      summary: Keep a document to study from
      description: |
        Takes pasted text, .txt, .md, .html, .pdf, .docx, or a word list in any form. Only the text is kept.

        Refusals: 400 `too_many_documents` (a player may keep 100), `text_too_long`; 413 `file_too_large`,
        `archive_too_large`; 422 `no_text`, `unsupported_file`, `damaged_file`, `encrypted_file`, `scanned_file`.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/IdempotencyKey" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/schemas/NewDocument" }
            example: { name: Tides, course: Geography, text: A spring tide is the strongest tide of the month. }
      responses:
        "200":
          description: The document, without its text.
          content:
            application/json:
              schema: { $ref: "#/schemas/DocumentSummary" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  document:
    get:
      tags: [Lists and documents]
      operationId: getDocument
      summary: Read a document's text
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200":
          description: The document.
          content:
            application/json:
              schema: { $ref: "#/schemas/StudyDocument" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    delete:
      tags: [Lists and documents]
      operationId: deleteDocument
      summary: Delete a document
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/LibraryDeletion" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  terms:
    post:
      tags: [Lists and documents]
      operationId: findTerms
      summary: Find a document's key terms
      description: A document in which no term is found is a 422 `too_few_terms`, or `model_needed` for Spanish prose that only a model can read.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                count: { type: integer, minimum: 1, maximum: 500, default: 10 }
            example: { count: 10 }
      responses:
        "200":
          description: Up to `count` terms, best first.
          content:
            application/json:
              schema: { $ref: "#/schemas/FoundTerms" }
        default: { $ref: "common.yaml#/responses/Refusal" }

responses:
  SavedList:
    description: The list.
    content:
      application/json:
        schema: { $ref: "#/schemas/SavedList" }
  LibraryDeletion:
    description: It is gone. Games made from it go on.
    content:
      application/json:
        schema:
          type: object
          required: [id]
          properties:
            id: { type: string }

schemas:
  Upload:
    type: object
    description: Either `text`, or `contentBase64` with its `fileName`.
    properties:
      text: { type: string, maxLength: 1000000 }
      fileName: { type: string, description: "Tells Markdown and HTML from plain text. Other kinds are known by content." }
      contentBase64: { type: string, contentEncoding: base64, description: A file of at most 4 MB. }
      encoding: { type: string, description: "That of a text file, such as `windows-1254`. Left out, it is detected." }
  ListEntry:
    type: object
    required: [term, definition]
    properties:
      term: { type: string, description: "As given, in NFC." }
      answer: { type: string, description: "What is played and stands in a grid. Absent when that is the whole term." }
      picture: { $ref: "pictures.yaml#/schemas/PictureId" }
      definition: { type: string, description: Empty when the list gives none. }
  ParsedList:
    type: object
    required: [entries, total, warnings, notes, reading]
    properties:
      entries:
        type: array
        description: Those too long to save are here too, each with a note.
        items: { $ref: "#/schemas/ListEntry" }
      total: { type: integer, description: "The number of entries in the whole input, whatever the `offset`." }
      language: { type: string, description: "As given, or else the likeliest by the header and the terms, if any." }
      reading: { $ref: "reading.yaml#/schemas/ListReading" }
      warnings: { type: array, items: { type: string }, description: The `message` of each note. }
      notes: { type: array, items: { $ref: "#/schemas/ListNote" }, description: At most 50 with each code. }
  ListNote:
    type: object
    required: [code, message]
    properties:
      code:
        type: string
        enum:
          - title_skipped
          - header_skipped
          - blank_skipped
          - asides_skipped
          - annotations_dropped
          - no_term
          - no_definition
          - line_joined
          - repeat_skipped
          - repeated_term
          - term_too_long
          - definition_too_long
          - columns_ignored
          - columns_swapped
          - read_across
          - sheet_chosen
          - encoding_guessed
          - no_separator
          - split_at_space
          - words_or_pairs
          - words_or_columns
      message: { type: string }
      row: { type: integer, minimum: 1, description: The line or spreadsheet row. Absent from a note on the whole list. }
      text: { type: string, description: "The words, sheet or encoding in question." }
  ListSpelling:
    type: object
    properties:
      language: { $ref: "common.yaml#/schemas/WordLanguage" }
      strictAccents: { type: boolean, description: "Whether every accent must be typed. False when left out." }
      keepArticles: { type: boolean, description: "Whether answers keep their articles. False when left out." }
  NewList:
    allOf: [{ $ref: "#/schemas/ListSpelling" }]
    type: object
    required: [name, entries]
    properties:
      name: { type: string, minLength: 1, maxLength: 100 }
      entries:
        type: array
        minItems: 1
        maxItems: 500
        items:
          type: object
          required: [term]
          properties:
            picture: { $ref: "pictures.yaml#/schemas/PictureId" }
            term: { type: string, minLength: 1, maxLength: 200, description: What is played of it has 1 to 40 letters or digits. }
            answer:
              type: string
              maxLength: 200
              description: |
                What is played. Left out, it is the term without brackets, endings, alternatives and article in a list
                with a `language`, and the whole term in any other.
            definition: { type: string, maxLength: 500 }
  ListChange:
    allOf:
      - $ref: "#/schemas/NewList"
      - type: object
        properties:
          revision: { type: integer, description: That of the list which this change was made to. }
  ListSummary:
    type: object
    required: [id, name, revision, entryCount, createdAt, updatedAt]
    properties:
      id: { type: string }
      name: { type: string }
      revision: { type: integer, description: "1 at first, and one more after each change." }
      entryCount: { type: integer }
      createdAt: { type: string, format: date-time }
      updatedAt: { type: string, format: date-time }
  SavedList:
    allOf:
      - $ref: "#/schemas/ListSummary"
      - $ref: "#/schemas/ListSpelling"
      - type: object
        required: [entries]
        properties:
          merged: { $ref: "common.yaml#/schemas/MergedWords" }
          entries: { type: array, items: { $ref: "#/schemas/ListEntry" } }
  NewDocument:
    allOf:
      - $ref: "#/schemas/Upload"
      - type: object
        required: [name]
        properties:
          name: { type: string, minLength: 1, maxLength: 255 }
          course: { type: string, maxLength: 100 }
  DocumentSummary:
    type: object
    required: [id, name, characters, createdAt]
    properties:
      id: { type: string }
      name: { type: string }
      course: { type: string }
      characters: { type: integer, description: The length of the text that was kept. }
      createdAt: { type: string, format: date-time }
  StudyDocument:
    allOf:
      - $ref: "#/schemas/DocumentSummary"
      - type: object
        required: [text]
        properties:
          text:
            type: string
            description: "Paragraphs apart by blank lines, with `# ` before headings, `**bold**` and `*italic*`."
  FoundTerms:
    type: object
    required: [entries, source]
    properties:
      entries:
        type: array
        items:
          type: object
          required: [term, definition, difficulty]
          properties:
            term: { type: string }
            definition: { type: string, description: Has at least three words and never holds its term. }
            difficulty: { type: string, enum: [easy, medium, hard] }
      source: { type: string, enum: [model, builtin] }
      fallback:
        type: string
        enum: [daily_cap, player_cap, timeout, unavailable, declined, bad_answer]
        description: Why the built-in extractor stood in for the operator's model, if it did.
