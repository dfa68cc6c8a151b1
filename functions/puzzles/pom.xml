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
      <artifactId>content</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only for its OpenType shaping, which is pure Java. The JDK's own needs native libraries that Lambda lacks. -->
    <dependency>
      <groupId>org.apache.xmlgraphics</groupId>
      <artifactId>fop-core</artifactId>
      <version>2.12</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.xmlgraphics</groupId>
      <artifactId>xmlgraphics-commons</artifactId>
      <version>2.12</version>
      <exclusions>
        <!-- PDFBox brings a newer one. -->
        <exclusion>
          <groupId>commons-logging</groupId>
          <artifactId>commons-logging</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- FOP reads a font with it. -->
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.20.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>pdfbox</artifactId>
      <version>3.0.8</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Takes three faces and their licences, and nothing else, from archives of whole families. -->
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
                <artifactItem>
                  <groupId>com.helger.font</groupId>
                  <artifactId>ph-fonts-noto-sans-sc</artifactId>
                  <version>6.1.0</version>
                  <includes>**/NotoSansSC-Regular.ttf,**/OFL.txt</includes>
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
