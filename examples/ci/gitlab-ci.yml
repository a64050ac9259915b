# Include from .gitlab-ci.yml, and set the variables FUMBLE_REPOSITORY (a Git URL) and FUMBLE_REF (a tag or branch).
# A job named assembleDebug must keep the APK as an artifact.
.fumble:
  image: maven:3-eclipse-temurin-17
  needs: [assembleDebug]
  variables:
    FUMBLE_CACHE_DIR: $CI_PROJECT_DIR/.cache/fumble
  cache:
    key: fumble
    paths: [.cache/fumble, fumble-corpus]
    when: always
  before_script:
    - git clone --depth 1 --branch "$FUMBLE_REF" "$FUMBLE_REPOSITORY" .fumble-tool

fumble-regress:
  extends: .fumble
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  script:
    - .fumble-tool/fuzz regress --config fumble.yaml fumble/findings

fumble-fuzz:
  extends: .fumble
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  script:
    - mkdir -p fumble-corpus
    - .fumble-tool/fuzz --config fumble.yaml --start-from fumble-corpus --out fumble-out
  after_script:
    - if [ -d fumble-out/corpus ]; then rm -r fumble-corpus && cp -R fumble-out/corpus fumble-corpus; fi
  artifacts:
    when: always
    paths: [fumble-out]
    reports:
      junit: fumble-out/junit.xml
