AWSTemplateFormatVersion: "2010-09-09"
# LanguageExtensions fills in parameters first. Without it, changing one that feeds a variable publishes no new
# version, and the alias goes on serving the old value. It skips Globals, so no parameter may be used there, and it is
# reported to refuse DeletionPolicy: RetainExceptOnCreate.
Transform: [AWS::LanguageExtensions, AWS::Serverless-2016-10-31]
Description: Wordyard, a word-games site and API

Metadata:
  # The SAM CLI expands YAML's aliases and merges before CloudFormation, which has neither, sees the template.
  cfn-lint: { config: { ignore_checks: [W1100, W1101] } }

Parameters:
  Scale:
    Type: String
    Default: school
    AllowedValues: [class, school, public]
    Description: How many people the route throttles admit at once, which also bounds the bill.
  Architecture:
    Type: String
    Default: arm64
    AllowedValues: [arm64, x86_64]
  CorsOrigins:
    Type: String
    Default: ""
    Description: Origins whose pages may call the API, between commas, or * for all. The site itself needs none.
  CreationRateLimit:
    Type: Number
    Default: 6000
    MinValue: 0
    Description: Tokens, games and challenge entries that one address may ask of a function in ten minutes; 0 is no limit.
  SearchRateLimit:
    Type: Number
    Default: 1200
    MinValue: 0
    Description: The same for each of the solver, puzzles and library functions, and five times as many for previews.
  ModelProvider:
    Type: String
    Default: none
    AllowedValues: [none, bedrock, openai]
    Description: Who finds the terms in a document. With none, the built-in extractor does.
  ModelId:
    Type: String
    Default: ""
    Description: A Bedrock model or inference profile, or the model's name at an OpenAI-compatible service.
  ModelUrl:
    Type: String
    Default: ""
    AllowedPattern: (https://.+)?
    Description: The base address of an OpenAI-compatible service.
  ModelKeyParameter:
    Type: String
    Default: ""
    AllowedPattern: (/[\w./-]+)?
    Description: The name of the SSM SecureString that holds that service's key.
  ModelReasoningEffort:
    Type: String
    Default: ""
    Description: Sent to that service as reasoning_effort, when set.
  ModelDailyCap:
    Type: Number
    Default: 200
    MinValue: 0
    Description: Model calls a day for the whole stack.
  ModelPlayerDailyCap:
    Type: Number
    Default: 20
    MinValue: 0
    Description: Model calls a day for one player.
  DomainName:
    Type: String
    Default: ""
    Description: Your own name for the site, such as words.example.org. Needs CertificateArn.
  CertificateArn:
    Type: String
    Default: ""
    Description: An ACM certificate for DomainName, which CloudFront wants in us-east-1.
  AlarmEmail:
    Type: String
    Default: ""
    Description: Where alarms are sent.
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [1, 3, 7, 14, 30, 90, 365]

Rules:
  DomainNeedsCertificate:
    RuleCondition: !Not [!Equals [!Ref DomainName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: DomainName needs CertificateArn.

Conditions:
  UsesBedrock: !Equals [!Ref ModelProvider, bedrock]
  HasModelKey: !Not [!Equals [!Ref ModelKeyParameter, ""]]
  NeedsModelAccess: !Or [!Condition UsesBedrock, !Condition HasModelKey]
  HasDomain: !Not [!Equals [!Ref DomainName, ""]]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Mappings:
  # Each route of a tier gets this many requests a second, from all callers together. `scripts/bench bill` prices them.
  Rate:
    moves: { class: 40, school: 300, public: 1000 }
    polls: { class: 40, school: 600, public: 2000 }
    reads: { class: 5, school: 40, public: 200 }
    starts: { class: 3, school: 20, public: 100 }
    reports: { class: 3, school: 25, public: 100 }
    makes: { class: 1, school: 10, public: 30 }
    previews: { class: 8, school: 30, public: 100 }
    searches: { class: 2, school: 10, public: 50 }
    uploads: { class: 1, school: 3, public: 10 }
    other: { class: 3, school: 10, public: 50 }
  # And this many at once after a quiet spell. Some regions allow an account no more than 1,250.
  Burst:
    moves: { class: 200, school: 1000, public: 1250 }
    polls: { class: 100, school: 1000, public: 1250 }
    reads: { class: 200, school: 1200, public: 1250 }
    starts: { class: 100, school: 1000, public: 1250 }
    reports: { class: 60, school: 300, public: 1000 }
    makes: { class: 60, school: 500, public: 1000 }
    previews: { class: 80, school: 300, public: 1000 }
    searches: { class: 60, school: 200, public: 500 }
    uploads: { class: 60, school: 200, public: 500 }
    other: { class: 100, school: 200, public: 1000 }
  Managed:
    Policies:
      CachingOptimized: 658327ea-f89d-4fab-a63d-7e88639e58f6
      CachingDisabled: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad
      AllViewerExceptHostHeader: b689b0a8-53d0-40ab-baf2-68738e2966ac

Globals:
  Function:
    # The Makefile here builds every function.
    CodeUri: .
    Runtime: java25
    Timeout: 15
    AutoPublishAlias: live
    SnapStart: { ApplyOn: PublishedVersions }
    Environment:
      Variables:
        GAMES_TABLE: !Ref GamesTable
        CATEGORIES_TABLE: !Ref CategoriesTable
        LIBRARY_TABLE: !Ref LibraryTable
        CHALLENGES_TABLE: !Ref ChallengesTable
        COUNTERS_TABLE: !Ref CountersTable
        # CloudFront sends this too, which tells its requests from those sent straight to API Gateway.
        ORIGIN_SECRET: !Select [2, !Split [/, !Ref AWS::StackId]]
        # Empty on AWS. sam local can only set variables that are declared.
        DYNAMODB_ENDPOINT: ""
        WORD_BANKS: ""
        MODEL_API_KEY: ""

Resources:
  # Functions. Each takes every method of its paths and routes them itself, so that a 404 or 405 is in our own words.
  # An event with one method is there only to give its requests a throttle of their own.
  # Each may read the counters table, where priming looks for a key that does not exist.
  # A new language needs no route: the engine's Language says which prefixes exist, and any other gets a 404.
  # KeepSnapshot is there because Lambda deletes a snapshot after 14 days without a call.

  CategoriesFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
    Properties:
      Handler: dev.wordyard.categories.CategoriesHandler::handleRequest
      Architectures: [!Ref Architecture]
      MemorySize: 512
      AutoPublishAliasAllProperties: true
      LoggingConfig: { LogGroup: !Ref Logs }
      Environment:
        Variables:
          CORS_ORIGINS: !Ref CorsOrigins
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:Query]
              Resource: !GetAtt CategoriesTable.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem]
              Resource: !GetAtt CountersTable.Arn
      Events:
        List:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/categories" }
        Unknown:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/{proxy+}" }
        UnknownInLanguage:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/{language}/api/{proxy+}" }
        KeepSnapshot:
          Type: Schedule
          Properties: { Schedule: rate(5 days), Input: "{}" }

  NewGameFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
    Properties:
      Handler: dev.wordyard.newgame.NewGameHandler::handleRequest
      Architectures: [!Ref Architecture]
      MemorySize: 1769
      Timeout: 28
      AutoPublishAliasAllProperties: true
      LoggingConfig: { LogGroup: !Ref Logs }
      Environment:
        Variables:
          CORS_ORIGINS: !Ref CorsOrigins
          <<: &model
            MODEL_PROVIDER: !Ref ModelProvider
            MODEL_ID: !Ref ModelId
            MODEL_URL: !Ref ModelUrl
            MODEL_KEY_PARAMETER: !Ref ModelKeyParameter
            MODEL_REASONING_EFFORT: !Ref ModelReasoningEffort
            MODEL_DAILY_CAP: !Ref ModelDailyCap
            MODEL_PLAYER_DAILY_CAP: !Ref ModelPlayerDailyCap
          RATE_LIMIT: !Ref CreationRateLimit
      Policies:
        - !If [NeedsModelAccess, !Ref ModelAccess, !Ref AWS::NoValue]
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:PutItem]
              Resource: !GetAtt GamesTable.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem]
              Resource: !GetAtt CategoriesTable.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem, dynamodb:Query]
              Resource: !GetAtt LibraryTable.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:UpdateItem]
              Resource: !GetAtt CountersTable.Arn
      Events:
        Players:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/players" }
        Catalog:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/games" }
        Games:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/game/new" }
        Hangman:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/hangman" }
        KeepSnapshot:
          Type: Schedule
          Properties: { Schedule: rate(5 days), Input: "{}" }

  GuessFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
    Properties:
      Handler: dev.wordyard.guess.GuessHandler::handleRequest
      Architectures: [!Ref Architecture]
      MemorySize: 512
      AutoPublishAliasAllProperties: true
      LoggingConfig: { LogGroup: !Ref Logs }
      Environment:
        Variables:
          CORS_ORIGINS: !Ref CorsOrigins
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:UpdateItem]
              Resource: !GetAtt GamesTable.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem]
              Resource: !GetAtt CountersTable.Arn
      Events:
        Game:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/game/{proxy+}" }
        KeepSnapshot:
          Type: Schedule
          Properties: { Schedule: rate(5 days), Input: "{}" }

  HangmanTurnFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
    Properties:
      Handler: dev.wordyard.hangmanturn.HangmanTurnHandler::handleRequest
      Architectures: [!Ref Architecture]
      MemorySize: 512
      AutoPublishAliasAllProperties: true
      LoggingConfig: { LogGroup: !Ref Logs }
      Environment:
        Variables:
          CORS_ORIGINS: !Ref CorsOrigins
          RATE_LIMIT: !Ref CreationRateLimit
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:PutItem, dynamodb:UpdateItem]
              Resource: !GetAtt GamesTable.Arn
            - Effect: Allow
              Action: [dynamodb:Query]
              Resource: !Sub "${GamesTable.Arn}/index/history"
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:UpdateItem]
              Resource: !GetAtt CountersTable.Arn
      Events:
        Hangman:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/hangman/{proxy+}" }
        KeepSnapshot:
          Type: Schedule
          Properties: { Schedule: rate(5 days), Input: "{}" }

  LibraryFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
    Properties:
      Handler: dev.wordyard.library.LibraryHandler::handleRequest
      Architectures: [!Ref Architecture]
      MemorySize: 1769
      Timeout: 28
      AutoPublishAliasAllProperties: true
      LoggingConfig: { LogGroup: !Ref Logs }
      Environment:
        Variables:
          CORS_ORIGINS: !Ref CorsOrigins
          <<: *model
          RATE_LIMIT: !Ref SearchRateLimit
      Policies:
        - !If [NeedsModelAccess, !Ref ModelAccess, !Ref AWS::NoValue]
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem, dynamodb:Query]
              Resource: !GetAtt LibraryTable.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !GetAtt GamesTable.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem]
              Resource: !GetAtt CategoriesTable.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:UpdateItem]
              Resource: !GetAtt CountersTable.Arn
      Events:
        Pictures:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/pictures" }
        Picture:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/pictures/{proxy+}" }
        Study:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/study" }
        StudyReports:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/study/{proxy+}" }
        StudyTerms:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/documents/{id}/study-terms" }
        Lists:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/lists" }
        List:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/lists/{proxy+}" }
        SharedList:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/shared-lists/{proxy+}" }
        Documents:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/documents" }
        Document:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/documents/{proxy+}" }
        OwnLists:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: GET, Path: "/api/lists" }
        OwnDocuments:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: GET, Path: "/api/documents" }
        KeepSnapshot:
          Type: Schedule
          Properties: { Schedule: rate(5 days), Input: "{}" }

  PuzzlesFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
    Properties:
      Handler: dev.wordyard.puzzles.PuzzlesHandler::handleRequest
      Architectures: [!Ref Architecture]
      MemorySize: 1769
      Timeout: 28
      AutoPublishAliasAllProperties: true
      LoggingConfig: { LogGroup: !Ref Logs }
      Environment:
        Variables:
          CORS_ORIGINS: !Ref CorsOrigins
          RATE_LIMIT: !Ref SearchRateLimit
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:UpdateItem]
              Resource: !GetAtt CountersTable.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem]
              Resource: !GetAtt CategoriesTable.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem]
              Resource: !GetAtt LibraryTable.Arn
      Events:
        Puzzles:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/puzzles/{proxy+}" }
        Previews:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/puzzles/preview/{kind}" }
        KeepSnapshot:
          Type: Schedule
          Properties: { Schedule: rate(5 days), Input: "{}" }

  ChallengesFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
    Properties:
      Handler: dev.wordyard.challenges.ChallengesHandler::handleRequest
      Architectures: [!Ref Architecture]
      MemorySize: 1769
      Timeout: 28
      AutoPublishAliasAllProperties: true
      LoggingConfig: { LogGroup: !Ref Logs }
      Environment:
        Variables:
          CORS_ORIGINS: !Ref CorsOrigins
          <<: *model
          RATE_LIMIT: !Ref CreationRateLimit
      Policies:
        - !If [NeedsModelAccess, !Ref ModelAccess, !Ref AWS::NoValue]
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:DeleteItem]
              Resource: !GetAtt ChallengesTable.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:PutItem, dynamodb:DeleteItem]
              Resource: !GetAtt GamesTable.Arn
            - Effect: Allow
              Action: [dynamodb:Query]
              Resource: [!Sub "${GamesTable.Arn}/index/history", !Sub "${GamesTable.Arn}/index/challenge"]
            - Effect: Allow
              Action: [dynamodb:GetItem]
              Resource: !GetAtt CategoriesTable.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:Query, dynamodb:DeleteItem]
              Resource: !GetAtt LibraryTable.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:UpdateItem]
              Resource: !GetAtt CountersTable.Arn
      Events:
        Challenges:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/challenges" }
        Challenge:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/challenges/{proxy+}" }
        Classes:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/classes" }
        Class:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/classes/{proxy+}" }
        Daily:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/daily" }
        Player:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/players/{proxy+}" }
        Invitation:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: GET, Path: "/api/challenges/{id}" }
        Join:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: POST, Path: "/api/challenges/{id}/join" }
        EnterLobby:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: POST, Path: "/api/challenges/{id}/lobby" }
        Lobby:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: GET, Path: "/api/challenges/{id}/lobby" }
        SignIn:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: POST, Path: "/api/classes/sign-in" }
        Homework:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: GET, Path: "/api/classes/homework" }
        Profile:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: GET, Path: "/api/players/me" }
        KeepSnapshot:
          Type: Schedule
          Properties: { Schedule: rate(5 days), Input: "{}" }

  SolverFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: makefile
    Properties:
      Handler: dev.wordyard.solver.SolverHandler::handleRequest
      Architectures: [!Ref Architecture]
      # One whole core, which is all that a search can use.
      MemorySize: 1769
      AutoPublishAliasAllProperties: true
      LoggingConfig: { LogGroup: !Ref Logs }
      Environment:
        Variables:
          CORS_ORIGINS: !Ref CorsOrigins
          RATE_LIMIT: !Ref SearchRateLimit
          SEARCH_MILLIS: "2000"
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:UpdateItem]
              Resource: !GetAtt CountersTable.Arn
      Events:
        Advice:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/solver" }
        Others:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/solver/{proxy+}" }
        AdviceInLanguage:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/{language}/api/solver" }
        OthersInLanguage:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/{language}/api/solver/{proxy+}" }
        # Released stacks throttle these two, so they have to stay: see RouteSettings.
        AdviceRussian:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/ru/api/solver" }
        OthersRussian:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/ru/api/solver/{proxy+}" }
        KeepSnapshot:
          Type: Schedule
          Properties: { Schedule: rate(5 days), Input: "{}" }

  ModelAccess:
    Type: AWS::IAM::ManagedPolicy
    Condition: NeedsModelAccess
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement: !If
          - UsesBedrock
          - Effect: Allow
            Action: bedrock:InvokeModel
            # An inference profile calls its model in other regions.
            Resource:
              - !Sub arn:${AWS::Partition}:bedrock:*::foundation-model/*
              - !Sub arn:${AWS::Partition}:bedrock:${AWS::Region}:${AWS::AccountId}:inference-profile/${ModelId}
          - Effect: Allow
            Action: ssm:GetParameter
            Resource: !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter${ModelKeyParameter}

  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      DefaultRouteSettings:
        ThrottlingRateLimit: !FindInMap [Rate, other, !Ref Scale]
        ThrottlingBurstLimit: !FindInMap [Burst, other, !Ref Scale]
      # A new route takes one line under the tier that suits it. Never remove or rename a route that was released with a
      # line here: API Gateway keeps its throttle, and then refuses the update with "Unable to find Route by key".
      RouteSettings:
        # A game's moves
        ANY /api/game/{proxy+}: &moves
          ThrottlingRateLimit: !FindInMap [Rate, moves, !Ref Scale]
          ThrottlingBurstLimit: !FindInMap [Burst, moves, !Ref Scale]
        ANY /api/hangman/{proxy+}: *moves
        # Asked again and again by every waiting pupil
        GET /api/challenges/{id}/lobby: &polls
          ThrottlingRateLimit: !FindInMap [Rate, polls, !Ref Scale]
          ThrottlingBurstLimit: !FindInMap [Burst, polls, !Ref Scale]
        # Quick, and asked by everyone who arrives
        ANY /api/players: &reads
          ThrottlingRateLimit: !FindInMap [Rate, reads, !Ref Scale]
          ThrottlingBurstLimit: !FindInMap [Burst, reads, !Ref Scale]
        ANY /api/categories: *reads
        ANY /api/games: *reads
        ANY /api/daily: *reads
        GET /api/challenges/{id}: *reads
        POST /api/classes/sign-in: *reads
        GET /api/classes/homework: *reads
        GET /api/players/me: *reads
        GET /api/lists: *reads
        ANY /api/pictures/{proxy+}: *reads
        GET /api/documents: *reads
        ANY /api/shared-lists/{proxy+}: *reads
        # Once for each game
        ANY /api/game/new: &starts
          ThrottlingRateLimit: !FindInMap [Rate, starts, !Ref Scale]
          ThrottlingBurstLimit: !FindInMap [Burst, starts, !Ref Scale]
        POST /api/challenges/{id}/join: *starts
        POST /api/challenges/{id}/lobby: *starts
        # A teacher's screens, which read many games
        ANY /api/challenges/{proxy+}: &reports
          ThrottlingRateLimit: !FindInMap [Rate, reports, !Ref Scale]
          ThrottlingBurstLimit: !FindInMap [Burst, reports, !Ref Scale]
        ANY /api/classes/{proxy+}: *reports
        ANY /api/study/{proxy+}: *reports
        # May read documents or a whole account, for up to 28 seconds
        ANY /api/hangman: &makes
          ThrottlingRateLimit: !FindInMap [Rate, makes, !Ref Scale]
          ThrottlingBurstLimit: !FindInMap [Burst, makes, !Ref Scale]
        ANY /api/challenges: *makes
        ANY /api/study: *makes
        ANY /api/documents/{id}/study-terms: *makes
        ANY /api/classes: *makes
        ANY /api/players/{proxy+}: *makes
        # Sent while a list is typed
        ANY /api/puzzles/preview/{kind}: &previews
          ThrottlingRateLimit: !FindInMap [Rate, previews, !Ref Scale]
          ThrottlingBurstLimit: !FindInMap [Burst, previews, !Ref Scale]
        # Seconds of work, and nothing stored
        ANY /api/puzzles/{proxy+}: &searches
          ThrottlingRateLimit: !FindInMap [Rate, searches, !Ref Scale]
          ThrottlingBurstLimit: !FindInMap [Burst, searches, !Ref Scale]
        ANY /api/solver: *searches
        ANY /api/solver/{proxy+}: *searches
        ANY /{language}/api/solver: *searches
        ANY /{language}/api/solver/{proxy+}: *searches
        ANY /ru/api/solver: *searches
        ANY /ru/api/solver/{proxy+}: *searches
        # May parse and store megabytes
        ANY /api/lists: &uploads
          ThrottlingRateLimit: !FindInMap [Rate, uploads, !Ref Scale]
          ThrottlingBurstLimit: !FindInMap [Burst, uploads, !Ref Scale]
        ANY /api/lists/{proxy+}: *uploads
        ANY /api/documents: *uploads
        ANY /api/pictures: *uploads
        ANY /api/documents/{proxy+}: *uploads

  # Tables

  GamesTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }
      TimeToLiveSpecification: { AttributeName: expires, Enabled: true }
      AttributeDefinitions:
        - { AttributeName: id, AttributeType: S }
        - { AttributeName: owner, AttributeType: S }
        - { AttributeName: started, AttributeType: N }
        - { AttributeName: challenge, AttributeType: S }
        - { AttributeName: rank, AttributeType: S }
      KeySchema:
        - { AttributeName: id, KeyType: HASH }
      # Both are sparse, and hold nothing that changes before a game's last move.
      GlobalSecondaryIndexes:
        - IndexName: history
          KeySchema:
            - { AttributeName: owner, KeyType: HASH }
            - { AttributeName: started, KeyType: RANGE }
          Projection: { ProjectionType: INCLUDE, NonKeyAttributes: [format, summary] }
        - IndexName: challenge
          KeySchema:
            - { AttributeName: challenge, KeyType: HASH }
            - { AttributeName: rank, KeyType: RANGE }
          Projection: { ProjectionType: INCLUDE, NonKeyAttributes: [format, summary, owner, started] }

  CategoriesTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }
      AttributeDefinitions:
        - { AttributeName: shelf, AttributeType: S }
        - { AttributeName: id, AttributeType: N }
      KeySchema:
        - { AttributeName: shelf, KeyType: HASH }
        - { AttributeName: id, KeyType: RANGE }

  LibraryTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }
      TimeToLiveSpecification: { AttributeName: expires, Enabled: true }
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }

  ChallengesTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }
      TimeToLiveSpecification: { AttributeName: expires, Enabled: true }
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }

  # Tallies for rate limits and daily caps, none of which outlives a day.
  CountersTable:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: PAY_PER_REQUEST
      TimeToLiveSpecification: { AttributeName: expires, Enabled: true }
      AttributeDefinitions:
        - { AttributeName: id, AttributeType: S }
      KeySchema:
        - { AttributeName: id, KeyType: HASH }

  # The site

  SiteBucket:
    Type: AWS::S3::Bucket
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true

  SiteBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref SiteBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: cloudfront.amazonaws.com }
            # With ListBucket, a missing file is a 404 and not a 403. Every path without an extension is rewritten,
            # so no listing can be asked for.
            Action: [s3:GetObject, s3:ListBucket]
            Resource: [!GetAtt SiteBucket.Arn, !Sub "${SiteBucket.Arn}/*"]
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Distribution}

  SiteAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  CleanUrls:
    Type: AWS::CloudFront::Function
    Properties:
      Name: !Sub ${AWS::StackName}-${AWS::Region}-urls
      AutoPublish: true
      FunctionConfig: { Comment: Every page is index.html, Runtime: cloudfront-js-2.0 }
      FunctionCode: |
        function handler(event) {
          var request = event.request;
          if (request.uri.split('/').pop().indexOf('.') < 0) request.uri = '/index.html';
          return request;
        }

  ViewerAddress:
    Type: AWS::CloudFront::Function
    Properties:
      Name: !Sub ${AWS::StackName}-${AWS::Region}-viewer
      AutoPublish: true
      FunctionConfig: { Comment: Tells the API who is calling, Runtime: cloudfront-js-2.0 }
      FunctionCode: |
        function handler(event) {
          event.request.headers['x-viewer-address'] = { value: event.viewer.ip };
          return event.request;
        }

  SiteHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}-site
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            Override: true
            ContentSecurityPolicy: >-
              default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none';
              form-action 'self'; frame-ancestors 'none'
          ContentTypeOptions: { Override: true }
          ReferrerPolicy: { Override: true, ReferrerPolicy: no-referrer }
          StrictTransportSecurity: { Override: true, AccessControlMaxAgeSec: 31536000 }

  EmbedHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}-embed
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            Override: true
            ContentSecurityPolicy: >-
              default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none';
              form-action 'self'; frame-ancestors *
          ContentTypeOptions: { Override: true }
          ReferrerPolicy: { Override: true, ReferrerPolicy: no-referrer }
          StrictTransportSecurity: { Override: true, AccessControlMaxAgeSec: 31536000 }

  # Keeps a reply only as long as its function says. With the token in the key, no caller ever gets another's.
  PublicReplies:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}-public
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 3600
        ParametersInCacheKeyAndForwardedToOrigin:
          # Compress does nothing without these.
          EnableAcceptEncodingGzip: true
          EnableAcceptEncodingBrotli: true
          HeadersConfig: { HeaderBehavior: whitelist, Headers: [Authorization, Origin] }
          QueryStringsConfig: { QueryStringBehavior: all }
          CookiesConfig: { CookieBehavior: none }

  # It has no custom error responses, which would replace the API's own 403 and 404 too.
  Distribution:
    Type: AWS::CloudFront::Distribution
    Metadata:
      # The empty default of CertificateArn is no ARN, but HasDomain keeps it from being used.
      cfn-lint: { config: { ignore_checks: [W1030] } }
    Properties:
      DistributionConfig:
        Enabled: true
        HttpVersion: http2and3
        Aliases: !If [HasDomain, [!Ref DomainName], !Ref AWS::NoValue]
        ViewerCertificate: !If
          - HasDomain
          - { AcmCertificateArn: !Ref CertificateArn, SslSupportMethod: sni-only, MinimumProtocolVersion: TLSv1.2_2021 }
          - { CloudFrontDefaultCertificate: true }
        Origins:
          - Id: site
            DomainName: !GetAtt SiteBucket.RegionalDomainName
            OriginAccessControlId: !GetAtt SiteAccess.Id
            S3OriginConfig: { OriginAccessIdentity: "" }
          - Id: api
            DomainName: !Sub ${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: { OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2] }
            OriginCustomHeaders:
              - { HeaderName: X-Origin-Secret, HeaderValue: !Select [2, !Split [/, !Ref AWS::StackId]] }
        DefaultCacheBehavior:
          TargetOriginId: site
          ViewerProtocolPolicy: redirect-to-https
          Compress: true
          CachePolicyId: !FindInMap [Managed, Policies, CachingOptimized]
          ResponseHeadersPolicyId: !Ref SiteHeaders
          FunctionAssociations:
            - { EventType: viewer-request, FunctionARN: !GetAtt CleanUrls.FunctionARN }
        CacheBehaviors:
          # The first pattern that fits decides. These are public: see Route.cachedFor.
          - &public
            PathPattern: /api/categories
            <<: &api
              TargetOriginId: api
              ViewerProtocolPolicy: https-only
              AllowedMethods: [GET, HEAD, OPTIONS, PUT, POST, PATCH, DELETE]
              OriginRequestPolicyId: !FindInMap [Managed, Policies, AllViewerExceptHostHeader]
              FunctionAssociations:
                - { EventType: viewer-request, FunctionARN: !GetAtt ViewerAddress.FunctionARN }
            Compress: true
            CachePolicyId: !Ref PublicReplies
          - { <<: *public, PathPattern: /api/games }
          - { <<: *public, PathPattern: /api/daily }
          - { <<: *public, PathPattern: /api/solver/opener }
          - { <<: *public, PathPattern: "/??/api/solver/opener" }
          - { <<: *api, PathPattern: /api/*, CachePolicyId: !FindInMap [Managed, Policies, CachingDisabled] }
          - { <<: *api, PathPattern: "/??/api/*", CachePolicyId: !FindInMap [Managed, Policies, CachingDisabled] }
          - PathPattern: /embed/*
            TargetOriginId: site
            ViewerProtocolPolicy: redirect-to-https
            Compress: true
            CachePolicyId: !FindInMap [Managed, Policies, CachingOptimized]
            ResponseHeadersPolicyId: !Ref EmbedHeaders
            FunctionAssociations:
              - { EventType: viewer-request, FunctionARN: !GetAtt CleanUrls.FunctionARN }

  # Logs and alarms

  Logs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  Alarms:
    Type: AWS::SNS::Topic
    Properties:
      Subscription: !If [HasAlarmEmail, [{ Protocol: email, Endpoint: !Ref AlarmEmail }], !Ref AWS::NoValue]

  ServerErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API answered 5xx ten times in five minutes. A function or the database is failing.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{ Name: ApiId, Value: !Ref Api }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 10
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  TrafficAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API took 100,000 requests in an hour. Look at the bill.
      Namespace: AWS/ApiGateway
      MetricName: Count
      Dimensions: [{ Name: ApiId, Value: !Ref Api }]
      Statistic: Sum
      Period: 3600
      EvaluationPeriods: 1
      Threshold: 100000
      ComparisonOperator: GreaterThanOrEqualToThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

Outputs:
  SiteUrl:
    Value: !If [HasDomain, !Sub "https://${DomainName}", !Sub "https://${Distribution.DomainName}"]
  DistributionDomain:
    Description: What your own domain's DNS record must point at.
    Value: !GetAtt Distribution.DomainName
  SiteBucket:
    Value: !Ref SiteBucket
  CategoriesTable:
    Value: !Ref CategoriesTable
  GamesTable:
    Value: !Ref GamesTable
