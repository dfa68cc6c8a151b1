<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wordyard</groupId>
    <artifactId>wordyard</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>libs</artifactId>
  <packaging>pom</packaging>
  <description>What the functions share</description>

  <modules>
    <module>core</module>
    <module>dynamo</module>
    <module>content</module>
    <module>games</module>
    <module>terms</module>
    <module>study</module>
    <module>clues</module>
    <module>lambda</module>
  </modules>
</project>
