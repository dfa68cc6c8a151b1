<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wordyard</groupId>
    <artifactId>functions</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>puzzles</artifactId>
  <description>Makes word searches and crosswords from a list, as JSON, PDF, ipuz or puz</description>

  <dependencies>
    <dependency>
      <groupId>dev.wordyard</groupId>
      <artifactId>lambda</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>pdfbox</artifactId>
      <version>3.0.8</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Takes two DejaVu faces and their licence, and nothing else, from an archive of the whole family. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>net.sf.jasperreports</groupId>
                  <artifactId>jasperreports-fonts</artifactId>
                  <version>7.1.1</version>
                  <includes>**/DejaVuSans.ttf,**/DejaVuSans-Bold.ttf,**/dejavu/LICENSE</includes>
                  <fileMappers>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.FlattenFileMapper"/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.outputDirectory}/fonts</outputDirectory>
              <markersDirectory>${project.build.outputDirectory}/fonts</markersDirectory>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
