paths:
  challenges:
    post:
      tags: [Challenges]
      operationId: newChallenge
      summary: Share a finished game, or set a puzzle without playing it
      description: |
        With `gameId`, the game counts as your attempt. Sharing it again, or sharing any challenge or daily game, gives
        the original link. Otherwise the body is that of a new game, and `type` may also be `hangman`.

        Refusals: `game_not_over`, `game_not_owned` (made without a token), `unranked_game` (a seed or a replay),
        `offensive_name`, `closes_in_past`, `too_many_challenges` (1,000).
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/IdempotencyKey" }]
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/schemas/NewChallenge" }
            example: { type: wordsearch, category_id: 1, title: Friday's animals }
      responses:
        "200": { $ref: "#/responses/Challenge" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    get:
      tags: [Challenges]
      operationId: listChallenges
      summary: List your challenges
      security: [{ player: [] }]
      responses:
        "200":
          description: The newest first.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/schemas/Challenge" } }
        default: { $ref: "common.yaml#/responses/Refusal" }
  challenge:
    get:
      tags: [Challenges]
      operationId: getChallenge
      summary: Read a challenge and its top five
      security: [{}, { player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/Standings" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    delete:
      tags: [Challenges]
      operationId: deleteChallenge
      summary: Delete your challenge
      description: Its link and its results go. Its players keep their own games.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/Removal" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  join:
    post:
      tags: [Challenges]
      operationId: joinChallenge
      summary: Start your one attempt
      description: |
        The clock starts now. Joining again gives the same game. Whoever set the challenge gets an unranked game that
        stays out of the results. Refusals: `offensive_name`, `challenge_closed`, `attempt_used` (you deleted yours),
        `lesson_not_started`, `not_in_class`. An assignment takes no name: its class's pupils are known by their tokens.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { $ref: "#/schemas/PlayerName" }
                utcOffset:
                  type: integer
                  description: |
                    The minutes by which your clock is ahead of UTC. A daily puzzle is unranked once its day is over by
                    that clock, or without one once it is over everywhere.
            example: { name: Ada }
      responses:
        "200":
          description: Your own game of the puzzle, to be played through its type's routes.
          content:
            application/json:
              schema: { $ref: "#/schemas/AnyGameState" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  close:
    post:
      tags: [Challenges]
      operationId: closeChallenge
      summary: Close your challenge to new players
      description: Those who have joined can finish.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/Challenge" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  reopen:
    post:
      tags: [Challenges]
      operationId: reopenChallenge
      summary: Open your challenge again
      description: It keeps its closing time, if that is still to come.
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      responses:
        "200": { $ref: "#/responses/Challenge" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  closingTime:
    put:
      tags: [Challenges]
      operationId: setClosingTime
      summary: Keep your challenge open until a time, or with no end
      security: [{ player: [] }]
      parameters: [{ $ref: "common.yaml#/parameters/Id" }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                closesAt: { type: string, format: date-time, description: Left out for no closing time. }
            example: { closesAt: "2099-01-15T12:00:00Z" }
      responses:
        "200": { $ref: "#/responses/Challenge" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  results:
    get:
      tags: [Challenges]
      operationId: getResults
      summary: Read your challenge's results
      security: [{ player: [] }]
      parameters:
        - $ref: "common.yaml#/parameters/Id"
        - name: format
          in: query
          schema: { type: string, enum: [json, csv] }
        - name: language
          in: query
          description: Of the CSV, which is English when left out. A Russian or Spanish one has semicolons between its columns.
          schema: { $ref: "common.yaml#/schemas/Language" }
      responses:
        "200":
          description: In the CSV, a cell that starts with `=`, `+`, `-` or `@` has an apostrophe put before it.
          content:
            application/json:
              schema: { $ref: "#/schemas/ChallengeResults" }
            text/csv:
              schema: { type: string }
        default: { $ref: "common.yaml#/responses/Refusal" }
  entry:
    delete:
      tags: [Challenges]
      operationId: removeEntry
      summary: Remove an entry from your challenge
      description: The player keeps the game, and gets no second attempt. In an assignment, the game is deleted and the pupil gets another.
      security: [{ player: [] }]
      parameters:
        - $ref: "common.yaml#/parameters/Id"
        - name: entryId
          in: path
          required: true
          schema: { type: string }
      responses:
        "200": { $ref: "#/responses/Removal" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  daily:
    get:
      tags: [Challenges]
      operationId: getDaily
      summary: Read a day's puzzle
      description: |
        A challenge without an owner. Join it like any other. It is never `closed`, but a game begun after its day is
        unranked. Its `closesAt` is the midnight UTC that ends its date.
      security: [{}, { player: [] }]
      parameters:
        - name: type
          in: query
          description: Word search when left out.
          schema: { $ref: "#/schemas/GameType" }
        - name: language
          in: query
          description: English when left out.
          schema: { $ref: "common.yaml#/schemas/Language" }
        - name: date
          in: query
          description: Today in UTC when left out. At most the latest date that is today anywhere, and up to 730 days before that.
          schema: { type: string, format: date }
      responses:
        "200": { $ref: "#/responses/Standings" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  myDailies:
    get:
      tags: [Players]
      operationId: getMyDailies
      summary: List your games at a month's daily puzzles
      security: [{ player: [] }]
      parameters:
        - { name: month, in: query, required: true, schema: { type: string }, example: 2030-05 }
        - { name: type, in: query, description: Word search when left out., schema: { $ref: "#/schemas/GameType" } }
        - { name: language, in: query, schema: { $ref: "common.yaml#/schemas/Language" } }
      responses:
        "200":
          description: The games by date.
          content:
            application/json:
              schema: { $ref: "#/schemas/DailyCalendar" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  me:
    get:
      tags: [Players]
      operationId: getProfile
      summary: Read your history, high scores and streaks
      security: [{ player: [] }]
      parameters:
        - $ref: "#/parameters/After"
        - name: utcOffset
          in: query
          description: The minutes by which your clock is ahead of UTC, so that a streak counts your own days.
          schema: { type: integer, minimum: -999, maximum: 999 }
      responses:
        "200":
          description: The history comes 100 games at a time. Everything else covers all of it.
          content:
            application/json:
              schema: { $ref: "#/schemas/Profile" }
        default: { $ref: "common.yaml#/responses/Refusal" }
    delete:
      tags: [Players]
      operationId: deletePlayer
      summary: Delete everything you own
      description: Challenges, classes with their pupils' data, documents, games with their leaderboard entries, and lists. An attempt at a challenge leaves a nameless tombstone.
      security: [{ player: [] }]
      responses:
        "200": { $ref: "#/responses/Done" }
        default: { $ref: "common.yaml#/responses/Refusal" }
  export:
    get:
      tags: [Players]
      operationId: exportPlayer
      summary: Export everything you own
      security: [{ player: [] }]
      parameters: [{ $ref: "#/parameters/After" }]
      responses:
        "200":
          description: One page. A game in progress keeps its answers back, and a challenge its puzzle.
          content:
            application/json:
              schema: { $ref: "#/schemas/PlayerExport" }
        default: { $ref: "common.yaml#/responses/Refusal" }

parameters:
  After:
    name: after
    in: query
    description: The `next` of the previous reply.
    schema: { type: string }

responses:
  Challenge:
    description: The challenge, without its puzzle.
    content:
      application/json:
        schema: { $ref: "#/schemas/Challenge" }
  Standings:
    description: The challenge and its leaderboard, which can lag a finished game by a moment.
    content:
      application/json:
        schema: { $ref: "#/schemas/Standings" }
  Done:
    description: One call works for 15 seconds at most. Call again until `done` is true.
    content:
      application/json:
        schema:
          type: object
          required: [done]
          additionalProperties: false
          properties:
            done: { type: boolean }
  Removal:
    description: It is gone.
    content:
      application/json:
        schema:
          type: object
          required: [id]
          additionalProperties: false
          properties:
            id: { type: string }

schemas:
  GameType:
    type: string
    enum: [wordsearch, crossword, wordle, hangman, wrdler, recall]
  AnyGameState:
    oneOf:
      - $ref: "games.yaml#/schemas/GameState"
      - $ref: "hangman.yaml#/schemas/HangmanState"
  PlayerName:
    type: string
    minLength: 1
    maxLength: 30
    description: Shown to other players, and screened for offensive words.

  NewChallenge:
    allOf:
      - type: object
        properties:
          title: { type: string, maxLength: 80, description: The name of the list or category when left out. }
          closesAt: { type: string, format: date-time, description: Nobody new can join from then on. }
          hideLeaderboard: { type: boolean, description: Only the owner sees the leaderboard. }
          dueAt: { type: string, format: date-time, description: An assignment's work that ends after this is marked late. }
          live: { type: boolean, description: Everyone waits in a lobby until you start it. }
      - anyOf:
          - type: object
            required: [gameId]
            properties:
              gameId: { type: string, description: A finished game of your own. }
              name: { $ref: "#/schemas/PlayerName", description: "`Host` when left out, `Автор` in Russian, or `Anfitrión` in Spanish." }
          - $ref: "games.yaml#/schemas/NewGame"
          - $ref: "hangman.yaml#/schemas/NewHangman"

  ChallengeFields:
    type: object
    required: [id, url, type, language, title, createdAt, closed, hideLeaderboard]
    properties:
      id: { type: string, minLength: 8, maxLength: 8 }
      url: { type: string, description: "The link to play it, from the site's root: `/wordle?game_id=…`." }
      type: { $ref: "#/schemas/GameType" }
      language: { $ref: "common.yaml#/schemas/Language" }
      title: { type: string, description: May be empty. }
      date: { type: string, format: date, description: Only a daily puzzle has one. }
      createdAt: { type: string, format: date-time }
      closesAt: { type: string, format: date-time }
      closed: { type: boolean }
      hideLeaderboard: { type: boolean }
      classId: { type: string, description: Only an assignment has one. }
      dueAt: { type: string, format: date-time }
      live: { type: boolean }
      startsAt: { type: string, format: date-time, description: "A live lesson's start, once it has been given." }
  Challenge:
    unevaluatedProperties: false
    allOf:
      - $ref: "#/schemas/ChallengeFields"
  Standings:
    unevaluatedProperties: false
    allOf:
      - $ref: "#/schemas/ChallengeFields"
      - type: object
        required: [yours, leaderboard]
        properties:
          yours: { type: boolean, description: "Whether you own the challenge, or teach its class." }
          gameId: { type: string, description: "Your game, if you have joined." }
          playerName: { type: string, description: "The name that you joined under, or your name on the class's roster." }
          percent: { type: integer, description: The share of the words that your game has solved. }
          standing:
            type: object
            description: Your place among all who have ended a daily puzzle, once your own ranked game has ended.
            required: [rank, players, exact]
            additionalProperties: false
            properties:
              rank: { type: integer }
              players: { type: integer }
              exact: { type: boolean, description: False when the rank is the middle of those with your score and about your time. }
          leaderboard:
            type: array
            maxItems: 5
            description: The best ended games, by score and then time. Empty when it is hidden from you.
            items:
              type: object
              required: [name, score, seconds]
              additionalProperties: false
              properties:
                name: { type: string }
                score: { type: integer }
                seconds: { type: integer }
                you: { type: boolean, description: Only on your own entry. }

  GameProgress:
    type: object
    required: [status, startedAt]
    properties:
      status: { type: string, enum: [playing, finished, gave_up] }
      startedAt: { type: string, format: date-time }
      score: { type: integer, description: Once the game has ended. }
      seconds: { type: integer, description: Once the game has ended. }
  ChallengePlayer:
    unevaluatedProperties: false
    allOf:
      - $ref: "#/schemas/GameProgress"
      - type: object
        required: [entryId, name]
        properties:
          entryId: { type: string }
          name: { type: string }
          percent: { type: integer, description: "The share of the words solved so far. Of games in progress, the first 1,000 have it." }
          erased: { type: boolean, description: "Its player deleted their data. It has no name or score, and counts as given up." }
  MissedWord:
    type: object
    required: [word, count]
    additionalProperties: false
    properties:
      word: { type: string }
      count: { type: integer }
  ChallengeResults:
    type: object
    required: [players, missedWords, answersWithheld]
    additionalProperties: false
    properties:
      players:
        type: array
        description: Ended games from best to worst, then those in progress, then erased ones.
        items: { $ref: "#/schemas/ChallengePlayer" }
      missedWords:
        type: array
        description: The words that ended games lacked, the most missed first.
        items: { $ref: "#/schemas/MissedWord" }
      waiting: { type: array, description: Who is in the lobby of a live lesson., items: { type: string } }
      answersWithheld:
        type: boolean
        description: True while you are playing the puzzle yourself. `missedWords` is then empty.

  PlayedGame:
    allOf:
      - $ref: "#/schemas/GameProgress"
      - type: object
        required: [id, type, language, title, ranked]
        properties:
          id: { type: string, format: uuid }
          type: { $ref: "#/schemas/GameType" }
          language: { $ref: "common.yaml#/schemas/Language" }
          title: { type: string, description: "Its category, list or document, or empty." }
          ranked: { type: boolean }
          challengeId: { type: string }
          name: { type: string, description: The name that you entered the challenge under. }
          date: { type: string, format: date, description: The day of a daily puzzle. }
  DailyCalendar:
    type: object
    required: [first, games]
    additionalProperties: false
    properties:
      first: { type: string, format: date, description: The earliest date whose puzzle can be asked for. }
      games: { type: array, items: { $ref: "#/schemas/PlayedGame" } }
  Streak:
    type: object
    description: Consecutive days with a game finished and not given up. It lasts until a whole day is missed.
    required: [current, longest]
    additionalProperties: false
    properties:
      current: { type: integer }
      longest: { type: integer }
  WordleStatistics:
    type: object
    description: Your ended, ranked Wordles. Giving up is a loss.
    required: [played, won, guesses, winStreak]
    additionalProperties: false
    properties:
      played: { type: integer }
      won: { type: integer }
      guesses: { type: array, description: "The wins in one guess, in two, and so on to six.", items: { type: integer } }
      winStreak:
        type: object
        description: Games won in a row. Unlike the other streaks, a loss ends it.
        required: [current, longest]
        additionalProperties: false
        properties:
          current: { type: integer }
          longest: { type: integer }
  Profile:
    type: object
    required: [played, finished, resume, highScores, streaks, wordle, history]
    additionalProperties: false
    properties:
      played: { type: integer, description: Games started. }
      finished: { type: integer, description: Games ended without giving up. }
      resume: { type: array, description: The latest 20 games in progress., items: { $ref: "#/schemas/PlayedGame" } }
      highScores: { type: array, description: The best ranked game of each type., items: { $ref: "#/schemas/PlayedGame" } }
      streaks:
        type: object
        required: [anyGame, dailyPuzzle]
        additionalProperties: false
        properties:
          anyGame: { $ref: "#/schemas/Streak" }
          dailyPuzzle: { $ref: "#/schemas/Streak" }
      wordle: { $ref: "#/schemas/WordleStatistics" }
      history: { type: array, description: The newest first., items: { $ref: "#/schemas/PlayedGame" } }
      next: { type: string, description: Present when there is more history. }
  PlayerExport:
    type: object
    required: [challenges, classes, documents, games, lists, pictures, study]
    additionalProperties: false
    properties:
      challenges: { type: array, items: { $ref: "#/schemas/Challenge" } }
      classes: { type: array, description: "A teacher's classes with their gradebooks, or a pupil's own marks.", items: { type: object } }
      documents: { type: array, description: "Each with its `text`, and its study `terms` once they have been found.", items: { type: object } }
      pictures: { type: array, description: "Each a JPEG in `contentBase64`, with its `id`.", items: { type: object } }
      study: { type: array, items: { $ref: "study.yaml#/schemas/StudiedSource" } }
      games:
        type: array
        items:
          allOf:
            - $ref: "#/schemas/PlayedGame"
            - type: object
              required: [state]
              properties:
                state: { $ref: "#/schemas/AnyGameState" }
      lists: { type: array, description: Each with its `entries`., items: { type: object } }
      next: { type: string, description: Present when there is another page. }
