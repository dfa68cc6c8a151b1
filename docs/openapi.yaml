openapi: 3.1.0
info:
  title: Wordyard API
  version: 1.0.0
  license: { name: MIT, identifier: MIT }
  description: |
    Word games, puzzle generators and a Wordle solver, as JSON in UTF-8.

    Success is always 200. `/api/categories` and `/api/game/…` answer in snake_case and everything else in camelCase;
    requests may use either spelling. Typed text is trimmed, and a field that is `null` counts as left out.

    An error is `{"error": "a sentence naming the cause", "code": "stable_code"}`, and changes nothing.
    Such a 429 or 503 carries `Retry-After`, and every such reply has CORS headers for the origins that the operator
    allows. API Gateway's own 429 and 5xx are `{"message": "…"}` and have neither, so a page on another origin sees them
    as a network failure. Send those again after a random pause, with the same `Idempotency-Key`.

    A body may be 64 KB and nest 32 levels deep. Saved lists and puzzles may be 4,200 KB, and an uploaded file 4 MB.
servers:
  - url: /
# Each topic has its own file under api/.
paths:
  /api/players: { $ref: "api/players.yaml#/paths/players" }
  /api/categories: { $ref: "api/games.yaml#/paths/categories" }
  /api/games: { $ref: "api/catalog.yaml#/paths/catalog" }
  /api/game/new: { $ref: "api/games.yaml#/paths/new" }
  /api/game/{id}: { $ref: "api/games.yaml#/paths/game" }
  /api/game/{id}/guess: { $ref: "api/games.yaml#/paths/guess" }
  /api/game/{id}/hint: { $ref: "api/games.yaml#/paths/hint" }
  /api/game/{id}/resign: { $ref: "api/games.yaml#/paths/resign" }
  /api/hangman: { $ref: "api/hangman.yaml#/paths/new" }
  /api/hangman/recent: { $ref: "api/hangman.yaml#/paths/recent" }
  /api/hangman/{id}: { $ref: "api/hangman.yaml#/paths/game" }
  /api/hangman/{id}/guess: { $ref: "api/hangman.yaml#/paths/guess" }
  /api/hangman/{id}/hint: { $ref: "api/hangman.yaml#/paths/hint" }
  /api/hangman/{id}/submit: { $ref: "api/hangman.yaml#/paths/submit" }
  /api/hangman/{id}/replay: { $ref: "api/hangman.yaml#/paths/replay" }
  /api/lists/parse: { $ref: "api/library.yaml#/paths/parse" }
  /api/lists/lines: { $ref: "api/library.yaml#/paths/lines" }
  /api/lists/languages: { $ref: "api/library.yaml#/paths/languages" }
  /api/lists/answers: { $ref: "api/library.yaml#/paths/answers" }
  /api/lists: { $ref: "api/library.yaml#/paths/lists" }
  /api/lists/{id}: { $ref: "api/library.yaml#/paths/list" }
  /api/lists/{id}/share: { $ref: "api/sharing.yaml#/paths/share" }
  /api/shared-lists/{code}: { $ref: "api/sharing.yaml#/paths/sharedList" }
  /api/documents: { $ref: "api/library.yaml#/paths/documents" }
  /api/documents/{id}: { $ref: "api/library.yaml#/paths/document" }
  /api/documents/{id}/terms: { $ref: "api/library.yaml#/paths/terms" }
  /api/documents/{id}/study-terms: { $ref: "api/study.yaml#/paths/studyTerms" }
  /api/pictures/suggest: { $ref: "api/pictures.yaml#/paths/suggest" }
  /api/pictures: { $ref: "api/pictures.yaml#/paths/pictures" }
  /api/pictures/{id}: { $ref: "api/pictures.yaml#/paths/picture" }
  /api/puzzles/preview/unprintable: { $ref: "api/pictures.yaml#/paths/unprintable" }
  /api/study: { $ref: "api/study.yaml#/paths/study" }
  /api/study/overview: { $ref: "api/study.yaml#/paths/overview" }
  /api/study/passage: { $ref: "api/study.yaml#/paths/passage" }
  /api/puzzles/word-search: { $ref: "api/puzzles.yaml#/paths/wordSearch" }
  /api/puzzles/crossword: { $ref: "api/puzzles.yaml#/paths/crossword" }
  /api/puzzles/book: { $ref: "api/puzzles.yaml#/paths/book" }
  /api/puzzles/fill: { $ref: "api/fill.yaml#/paths/fill" }
  /api/puzzles/preview/word-search: { $ref: "api/puzzles.yaml#/paths/previewWordSearch" }
  /api/puzzles/preview/crossword: { $ref: "api/puzzles.yaml#/paths/previewCrossword" }
  /api/players/me: { $ref: "api/challenges.yaml#/paths/me" }
  /api/players/me/dailies: { $ref: "api/challenges.yaml#/paths/myDailies" }
  /api/players/me/export: { $ref: "api/challenges.yaml#/paths/export" }
  /api/challenges: { $ref: "api/challenges.yaml#/paths/challenges" }
  /api/challenges/{id}: { $ref: "api/challenges.yaml#/paths/challenge" }
  /api/challenges/{id}/join: { $ref: "api/challenges.yaml#/paths/join" }
  /api/challenges/{id}/close: { $ref: "api/challenges.yaml#/paths/close" }
  /api/challenges/{id}/reopen: { $ref: "api/challenges.yaml#/paths/reopen" }
  /api/challenges/{id}/closing-time: { $ref: "api/challenges.yaml#/paths/closingTime" }
  /api/challenges/{id}/results: { $ref: "api/challenges.yaml#/paths/results" }
  /api/challenges/{id}/entries/{entryId}: { $ref: "api/challenges.yaml#/paths/entry" }
  /api/challenges/{id}/lobby: { $ref: "api/lessons.yaml#/paths/lobby" }
  /api/challenges/{id}/start: { $ref: "api/lessons.yaml#/paths/start" }
  /api/challenges/{id}/end-games: { $ref: "api/lessons.yaml#/paths/endGames" }
  /api/challenges/{id}/practice: { $ref: "api/lessons.yaml#/paths/practice" }
  /api/challenges/{id}/scorm: { $ref: "api/lessons.yaml#/paths/scorm" }
  /api/daily: { $ref: "api/challenges.yaml#/paths/daily" }
  /api/classes: { $ref: "api/classes.yaml#/paths/classes" }
  /api/classes/sign-in: { $ref: "api/classes.yaml#/paths/signIn" }
  /api/classes/homework: { $ref: "api/classes.yaml#/paths/homework" }
  /api/classes/{id}: { $ref: "api/classes.yaml#/paths/class" }
  /api/classes/{id}/pupils: { $ref: "api/classes.yaml#/paths/pupils" }
  /api/classes/{id}/pupils/{pupilId}: { $ref: "api/classes.yaml#/paths/pupil" }
  /api/classes/{id}/pupils/{pupilId}/new-code: { $ref: "api/classes.yaml#/paths/newCode" }
  /api/classes/{id}/assignments: { $ref: "api/classes.yaml#/paths/assignments" }
  /api/classes/{id}/gradebook: { $ref: "api/classes.yaml#/paths/gradebook" }
  /api/classes/{id}/missed-words: { $ref: "api/classes.yaml#/paths/missedWords" }
  /api/classes/{id}/invitation: { $ref: "api/classes.yaml#/paths/invitation" }
  /api/classes/{id}/teachers: { $ref: "api/classes.yaml#/paths/teachers" }
  /api/solver: { $ref: "api/solver.yaml#/paths/advice" }
  /api/solver/review: { $ref: "api/solver.yaml#/paths/review" }
  /api/solver/opener: { $ref: "api/solver.yaml#/paths/opener" }
  /ru/api/solver: { $ref: "api/solver.yaml#/paths/adviceRussian" }
  /ru/api/solver/review: { $ref: "api/solver.yaml#/paths/reviewRussian" }
  /ru/api/solver/opener: { $ref: "api/solver.yaml#/paths/openerRussian" }
  /es/api/solver: { $ref: "api/solver.yaml#/paths/adviceSpanish" }
  /es/api/solver/review: { $ref: "api/solver.yaml#/paths/reviewSpanish" }
  /es/api/solver/opener: { $ref: "api/solver.yaml#/paths/openerSpanish" }
components:
  securitySchemes:
    player:
      type: http
      scheme: bearer
      description: A token from `POST /api/players`.
