# Links by which others read a list.
paths:
  share:
    post:
      tags: [Lists and documents]
      operationId: shareList
      summary: Give your list a code by which anyone can read it
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/ListShare" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    get:
      tags: [Lists and documents]
      operationId: getListShare
      summary: Read your list's code, if it has one
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/ListShare" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    delete:
      tags: [Lists and documents]
      operationId: withdrawList
      summary: Withdraw your list's code
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/ListShare" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  sharedList:
    get:
      tags: [Lists and documents]
      operationId: getSharedList
      summary: Read a shared list, as it now stands
      parameters:
        - name: code
          in: path
          required: true
          schema: { type: string }
      responses:
        "200": { $ref: "library.yaml#/responses/SavedList" }
        default: { $ref: "common.yaml#/responses/Refusal" }

responses:
  ListShare:
    description: The list's code. A list has one at a time, and a withdrawn one never works again.
    content:
      application/json:
        schema:
          type: object
          additionalProperties: false
          properties:
            code: { type: string, description: Absent when the list is not shared. }
