<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.fumble</groupId>
    <artifactId>fumble-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>fumble</artifactId>
  <description>The one dependency that an embedder adds: the entry point and the defaults.</description>

  <dependencies>
    <dependency>
      <groupId>dev.fumble</groupId>
      <artifactId>fumble-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.fumble</groupId>
      <artifactId>fumble-apk</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.fumble</groupId>
      <artifactId>fumble-embedded</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.fumble</groupId>
      <artifactId>fumble-adb</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.fumble</groupId>
      <artifactId>fumble-report</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.fumble</groupId>
      <artifactId>fumble-advisor</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.fumble</groupId>
      <artifactId>fumble-strategies</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.fumble</groupId>
      <artifactId>fumble-oracles</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.fumble</groupId>
      <artifactId>fumble-sample-app</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.fumble</groupId>
      <artifactId>fumble-test-apps</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
