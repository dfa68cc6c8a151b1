schemas:
  Separator:
    type: string
    description: |
      What stands between a term and its definition. `equals` includes arrows, `hash` the tilde, `spaces` is two or more, `bold` is the
      end of a term in bold, and `line` puts the definition on the line below. With `none` each line is a term, and with
      `words` each item between commas or, without commas, each word.
    enum: [tab, semicolon, bar, comma, equals, dash, colon, hash, dots, spaces, bold, brackets, space, hyphen, slash, line, none, words]
  SeparatorText:
    type: string
    minLength: 1
    maxLength: 20
    description: Any other separator, such as `//`, in place of `separator`. It is matched exactly, spaces included.
  ReadingChoices:
    type: object
    description: Whatever is left out is proposed, and the reply's `reading` says how.
    properties:
      sheet: { type: string, description: The name of a workbook's sheet. }
      separator: { $ref: "#/schemas/Separator" }
      separatorText: { $ref: "#/schemas/SeparatorText" }
      header: { type: boolean, description: Whether the first row names the columns. }
      termColumn: { type: integer, minimum: 0, maximum: 49 }
      definitionColumn: { type: integer, minimum: -1, maximum: 49, description: "From 0, or -1 for no definitions." }
      language: { type: string, description: "The BCP 47 tag of the terms, whose articles are left out of the answers." }
      offset:
        type: integer
        minimum: 0
        description: Gives up to 500 entries from this one on. Without it, a list of over 500 is refused.
  ListReading:
    type: object
    description: The table that was found, and how it was read.
    required: [header, columns, rows, termColumn, definitionColumn]
    properties:
      separator: { $ref: "#/schemas/Separator" }
      separatorText: { $ref: "#/schemas/SeparatorText" }
      header: { type: boolean }
      columns: { type: array, items: { type: string }, description: "A name for each, empty where there is none." }
      rows:
        type: array
        description: The first five below the header, with each cell cut to 60 characters.
        items: { type: array, items: { type: string } }
      termColumn: { type: integer }
      definitionColumn: { type: integer, description: "-1 when there is none." }
      sheet: { type: string }
      sheets: { type: array, items: { type: string }, description: A workbook's visible sheets that hold anything. }
      encoding: { type: string, description: Of a text file. }
      encodings:
        type: array
        description: A line of the file in each likely encoding, when the encoding was chosen or is in doubt.
        items:
          type: object
          required: [encoding, sample]
          properties:
            encoding: { type: string }
            sample: { type: string }
