AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Kickoff, a serverless back end for daily puzzle games

Parameters:
  PuzzleVersion:
    Type: Number
    Default: 1
    MinValue: 1
    Description: Deploy with a higher one to give every mode a new answer today.

Globals:
  Function:
    Runtime: python3.13
    Architectures: [arm64]
    Handler: app.handler
    MemorySize: 512
    Timeout: 25
    Environment:
      Variables:
        POWERTOOLS_SERVICE_NAME: !Ref AWS::StackName
        VAULT_BUCKET: !Ref Vault

Resources:
  # Storage

  Site:
    Type: AWS::S3::Bucket
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true

  # CloudFront may not list the bucket, which holds the files of days that have not opened.
  SitePolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Site
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: cloudfront.amazonaws.com }
            Action: s3:GetObject
            Resource: !Sub ${Site.Arn}/*
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Distribution}

  Vault:
    Type: AWS::S3::Bucket
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true

  Table:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }
      TimeToLiveSpecification: { AttributeName: expires, Enabled: true }

  Secret:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: Sealed puzzles are drawn from this. Whoever has it knows the coming answers.
      GenerateSecretString: { PasswordLength: 64, ExcludePunctuation: true }

  # Functions. Each has s3:ListBucket only because S3 otherwise answers 403 for a missing key.

  PublishFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: makefile, ContextPath: functions, WorkingDirectory: . }
    Properties:
      CodeUri: functions/publish
      MemorySize: 1024
      Timeout: 120
      # A new version for each change of code or data is what makes Publication run again.
      AutoPublishAlias: live
      Environment:
        Variables:
          SITE_BUCKET: !Ref Site
          SECRET_ID: !Ref Secret
      Policies:
        - Statement:
            - Effect: Allow
              Action: [s3:GetObject, s3:PutObject]
              Resource: [!Sub "${Vault.Arn}/*", !Sub "${Site.Arn}/*"]
            - Effect: Allow
              Action: s3:ListBucket
              Resource: [!GetAtt Vault.Arn, !GetAtt Site.Arn]
            - Effect: Allow
              Action: secretsmanager:GetSecretValue
              Resource: !Ref Secret
      Events:
        Midnight:
          Type: ScheduleV2
          Properties:
            ScheduleExpression: cron(0 0 * * ? *)
            ScheduleExpressionTimezone: Europe/Berlin
            OmitName: true

  Publication:
    Type: Custom::Publication
    Properties:
      ServiceToken: !GetAtt PublishFunction.Arn
      ServiceTimeout: 300
      CodeAndData: !Ref PublishFunction.Version
      PuzzleVersion: !Ref PuzzleVersion

  DaysFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: makefile, ContextPath: functions, WorkingDirectory: . }
    Properties:
      CodeUri: functions/days
      Environment:
        Variables:
          TABLE_NAME: !Ref Table
      Policies:
        - Statement:
            - { Effect: Allow, Action: s3:GetObject, Resource: !Sub "${Vault.Arn}/*" }
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Vault.Arn }
            - { Effect: Allow, Action: dynamodb:BatchGetItem, Resource: !GetAtt Table.Arn }
      Events:
        Days:
          Type: HttpApi
          # ANY covers HEAD as well as GET, and CloudFront lets no other method through.
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/live/{proxy+}" }

  GuessFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: makefile, ContextPath: functions, WorkingDirectory: . }
    Properties:
      CodeUri: functions/guess
      Environment:
        Variables:
          TABLE_NAME: !Ref Table
      Policies:
        - Statement:
            - { Effect: Allow, Action: s3:GetObject, Resource: !Sub "${Vault.Arn}/*" }
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Vault.Arn }
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:PutItem, dynamodb:UpdateItem]
              Resource: !GetAtt Table.Arn
      Events:
        Play:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: GET, Path: "/api/puzzles/{id}/play" }
        Guesses:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: POST, Path: "/api/puzzles/{id}/guesses" }

  LeaderboardFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: makefile, ContextPath: functions, WorkingDirectory: . }
    Properties:
      CodeUri: functions/leaderboard
      Environment:
        Variables:
          TABLE_NAME: !Ref Table
      Policies:
        - Statement:
            - Effect: Allow
              Action: s3:GetObject
              Resource: [!Sub "${Vault.Arn}/calendars/*", !Sub "${Vault.Arn}/days/*"]
            - { Effect: Allow, Action: s3:ListBucket, Resource: !GetAtt Vault.Arn }
            - Effect: Allow
              Action:
                - dynamodb:GetItem
                - dynamodb:BatchGetItem
                - dynamodb:Query
                - dynamodb:PutItem
                - dynamodb:UpdateItem
                - dynamodb:DeleteItem
              Resource: !GetAtt Table.Arn
      Events:
        Board:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/live/{game}/{date}/boards/{file}" }
        Standing:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: GET, Path: "/api/{game}/{date}/boards/{mode}/me" }
        Enter:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: PUT, Path: "/api/{game}/{date}/boards/{mode}/me" }
        Leave:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: DELETE, Path: "/api/{game}/{date}/boards/{mode}/me" }

  # The front door

  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      CorsConfiguration:
        AllowOrigins: ["*"]
        AllowMethods: [GET, POST, PUT, DELETE]
        AllowHeaders: [Authorization, Content-Type]
        ExposeHeaders: [Date, Age, Retry-After]
        MaxAge: 86400

  SiteAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        # The name must be unique in the account and at most 64 characters, as a bucket's is.
        Name: !Ref Site
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  # All policies are AWS's managed ones, which the flat-rate plans require.
  Distribution:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        Enabled: true
        Comment: !Ref AWS::StackName
        HttpVersion: http2and3
        DefaultRootObject: index.html
        Origins:
          - Id: site
            DomainName: !GetAtt Site.RegionalDomainName
            OriginAccessControlId: !GetAtt SiteAccess.Id
            S3OriginConfig: { OriginAccessIdentity: "" }
          - Id: api
            DomainName: !Sub ${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: { OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2] }
        DefaultCacheBehavior:
          TargetOriginId: site
          AllowedMethods: [GET, HEAD]
          ViewerProtocolPolicy: redirect-to-https
          Compress: true
          CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6 # CachingOptimized
          ResponseHeadersPolicyId: eaab4381-ed33-4a86-88ca-d9558dc6cd63 # CORS and security headers
        CacheBehaviors:
          - PathPattern: /live/*
            TargetOriginId: api
            AllowedMethods: [GET, HEAD]
            ViewerProtocolPolicy: redirect-to-https
            Compress: true
            CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6 # CachingOptimized
            ResponseHeadersPolicyId: eaab4381-ed33-4a86-88ca-d9558dc6cd63 # CORS and security headers
          - PathPattern: /api/*
            TargetOriginId: api
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            ViewerProtocolPolicy: https-only
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
            ResponseHeadersPolicyId: 67f7725c-6f97-4210-82d7-5512b31e9d03 # Security headers
        # A 404 for tomorrow that was cached before midnight would keep the new day shut.
        CustomErrorResponses:
          - { ErrorCode: 403, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 404, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 500, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 502, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 503, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 504, ErrorCachingMinTTL: 0 }

Outputs:
  SiteUrl:
    Value: !Sub https://${Distribution.DomainName}
  VersionInForce:
    Description: To replace today's puzzles, deploy with a PuzzleVersion above this.
    Value: !GetAtt Publication.VersionInForce
