<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wordyard</groupId>
    <artifactId>libs</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>games</artifactId>
  <description>The play loop, the game store, the catalogue and each game's forms</description>

  <dependencies>
    <dependency>
      <groupId>dev.wordyard</groupId>
      <artifactId>content</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
