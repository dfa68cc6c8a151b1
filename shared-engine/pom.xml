<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wordyard</groupId>
    <artifactId>wordyard</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>shared-engine</artifactId>
  <description>Rules, generators, the solver and word data, with no dependencies</description>
</project>
