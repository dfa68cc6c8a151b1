<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wordyard</groupId>
    <artifactId>libs</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>core</artifactId>
  <description>Player ids, hashes, secret randomness, settings, error codes and JSON</description>

  <dependencies>
    <dependency>
      <groupId>dev.wordyard</groupId>
      <artifactId>shared-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.jr</groupId>
      <artifactId>jackson-jr-objects</artifactId>
    </dependency>
  </dependencies>
</project>
