<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wordyard</groupId>
    <artifactId>wordyard</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>tests</artifactId>
  <description>Tests of the whole: the API over HTTP, the stores, the architecture and the running stack</description>

  <properties>
    <!-- The quick tests take two. In the whole run, the browser has the other core. -->
    <tests.forks>1</tests.forks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.wordyard</groupId>
      <artifactId>local</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkCount>${tests.forks}</forkCount>
          <!-- These tests run much code a few times, so the optimising compiler would only take a core. -->
          <argLine>-Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
          <systemPropertyVariables>
            <!-- WebServer sets this too, but the JDK reads it once, and a test's stand-in server may come first. -->
            <sun.net.httpserver.nodelay>true</sun.net.httpserver.nodelay>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <!-- Lambda's own runtime client, under which aws/test_packages.py starts each function. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>runtime-client</id>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/runtime-client</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>com.amazonaws</groupId>
                  <artifactId>aws-lambda-java-runtime-interface-client</artifactId>
                  <version>2.10.1</version>
                </artifactItem>
                <artifactItem>
                  <groupId>com.amazonaws</groupId>
                  <artifactId>aws-lambda-java-serialization</artifactId>
                  <version>1.2.0</version>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
