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

  <artifactId>fumble-embedded-os</artifactId>
  <description>What runs in a worker of the embedded device: a system server under the real Android framework.</description>

  <dependencies>
    <dependency>
      <groupId>dev.fumble</groupId>
      <artifactId>fumble-embedded-protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The host puts these on the worker's class path. The code compiles against API 28 and reaches other levels by reflection. -->
    <dependency>
      <groupId>dev.fumble</groupId>
      <artifactId>fumble-embedded-jvm</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.github.curious-odd-man</groupId>
      <artifactId>rgxgen</artifactId>
      <version>${rgxgen.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>sandbox</artifactId>
      <version>${robolectric.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>shadowapi</artifactId>
      <version>${robolectric.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>shadows-framework</artifactId>
      <version>${robolectric.version}</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>androidx.test</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>android-all-instrumented</artifactId>
      <version>9-robolectric-4913185-2-i7</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.mp4parser</groupId>
      <artifactId>muxer</artifactId>
      <version>${mp4parser.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Otherwise each worker generates code for every shape of string concatenation, as it starts. -->
          <compilerArgs>
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- As in a worker, where snapshots reach into collections. What needs Android is tested in fumble-embedded. -->
          <argLine>--add-opens=java.base/java.util=ALL-UNNAMED</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
