# Pictures as clues: the site's library, and a player's own.
paths:
  suggest:
    post:
      tags: [Pictures]
      operationId: suggestPictures
      summary: Find the library's pictures for words
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [language, words]
              properties:
                language: { type: string, description: "A BCP 47 tag. In a language whose pictures have no names, nothing is found." }
                words: { type: array, maxItems: 500, items: { type: string } }
                broad: { type: boolean, description: "Also gives loose matches, for a person to choose from." }
            example: { language: es, words: [el gato, manzana] }
      responses:
        "200":
          description: For each word, in order, its pictures, best first.
          content:
            application/json:
              schema: { type: array, items: { type: array, items: { $ref: "#/schemas/Picture" } } }
        default: { $ref: "common.yaml#/responses/Refusal" }
  pictures:
    post:
      tags: [Pictures]
      operationId: addPicture
      summary: Store a picture of your own
      description: |
        A PNG or JPEG of up to 1 MB and 4,096 pixels a side, which is kept as a JPEG of 320. A player may keep 300.
        Refusals: 400 `too_many_pictures`, 413 `picture_too_large`, 422 `not_a_picture`.
      security: [{ player: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [contentBase64]
              properties:
                contentBase64: { type: string }
            example: { contentBase64: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC }
      responses:
        "200":
          description: The picture. Sending it again gives the same id.
          content:
            application/json:
              schema: { $ref: "#/schemas/Picture" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    get:
      tags: [Pictures]
      operationId: listPictures
      summary: List your own pictures
      security: [{ player: [] }]
      responses:
        "200":
          description: In no order.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/schemas/Picture" } }
        default: { $ref: "common.yaml#/responses/Refusal" }
  picture:
    get:
      tags: [Pictures]
      operationId: getPicture
      summary: Fetch a player's own picture
      description: It needs no token, so that a class can see it.
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200":
          description: The picture.
          content:
            image/jpeg:
              schema: { type: string, format: binary }
        default: { $ref: "common.yaml#/responses/Refusal" }
    delete:
      tags: [Pictures]
      operationId: deletePicture
      summary: Delete a picture of your own
      description: Lists and games that use it then show that it is gone.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "library.yaml#/responses/LibraryDeletion" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  unprintable:
    post:
      tags: [Pictures]
      operationId: findUnprintable
      summary: Find what a PDF could not show
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: { type: string }
                pictures: { type: array, maxItems: 500, items: { type: string } }
            example: { text: "A cat 🐱 is แมว in Thai" }
      responses:
        "200":
          description: Up to 20 letters and symbols that cannot be printed, and the pictures that are not there.
          content:
            application/json:
              schema:
                type: object
                required: [symbols, pictures]
                additionalProperties: false
                properties:
                  symbols: { type: array, items: { type: string } }
                  pictures: { type: array, items: { type: string } }
        default: { $ref: "common.yaml#/responses/Refusal" }

schemas:
  PictureId:
    type: string
    pattern: "^([0-9a-f]{10}|[0-9a-f]{32})$"
    description: A short id is served as `/pictures/ID.svg`, and a long one as `/api/pictures/ID`.
  Picture:
    type: object
    required: [id, url]
    additionalProperties: false
    properties:
      id: { $ref: "#/schemas/PictureId" }
      url: { type: string, description: From the site's root. }
