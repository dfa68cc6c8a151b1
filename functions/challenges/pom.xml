<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wordyard</groupId>
    <artifactId>functions</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>challenges</artifactId>
  <description>Challenges, daily puzzles and a player's own record</description>

  <dependencies>
    <dependency>
      <groupId>dev.wordyard</groupId>
      <artifactId>clues</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.wordyard</groupId>
      <artifactId>lambda</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.wordyard</groupId>
      <artifactId>study</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
