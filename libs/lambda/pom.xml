<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wordyard</groupId>
    <artifactId>libs</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>lambda</artifactId>
  <description>HTTP on Lambda: events, routes, tokens, rate limits, statuses and priming</description>

  <dependencies>
    <dependency>
      <groupId>dev.wordyard</groupId>
      <artifactId>dynamo</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.amazonaws</groupId>
      <artifactId>aws-lambda-java-core</artifactId>
      <version>1.4.0</version>
    </dependency>
    <dependency>
      <groupId>com.amazonaws</groupId>
      <artifactId>aws-lambda-java-events</artifactId>
      <version>3.16.1</version>
    </dependency>
    <dependency>
      <groupId>org.crac</groupId>
      <artifactId>crac</artifactId>
      <version>1.5.0</version>
    </dependency>
  </dependencies>
</project>
