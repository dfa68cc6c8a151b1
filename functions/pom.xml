<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wordyard</groupId>
    <artifactId>wordyard</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>functions</artifactId>
  <packaging>pom</packaging>
  <description>The Lambda functions</description>

  <modules>
    <module>library</module>
    <module>categories</module>
    <module>new-game</module>
    <module>guess</module>
    <module>hangman-turn</module>
    <module>puzzles</module>
    <module>challenges</module>
    <module>solver</module>
  </modules>

  <build>
    <pluginManagement>
      <plugins>
        <!-- Each function builds target/NAME.zip. -->
        <plugin>
          <artifactId>maven-assembly-plugin</artifactId>
          <version>3.8.0</version>
          <executions>
            <execution>
              <phase>package</phase>
              <goals>
                <goal>single</goal>
              </goals>
              <configuration>
                <descriptors>
                  <descriptor>${project.basedir}/../lambda-zip.xml</descriptor>
                </descriptors>
                <finalName>${project.artifactId}</finalName>
                <appendAssemblyId>false</appendAssemblyId>
                <attach>false</attach>
                <recompressZippedFiles>false</recompressZippedFiles>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
