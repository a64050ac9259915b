# Copy to .github/workflows/fumble.yml, and set the repository variables FUMBLE_REPOSITORY (owner/name) and FUMBLE_REF.
name: Fumble

on:
  pull_request:
  schedule:
    - cron: "17 2 * * *"

permissions:
  contents: read
  security-events: write

jobs:
  fumble:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.FUMBLE_REPOSITORY }}
          ref: ${{ vars.FUMBLE_REF }}
          path: .fumble-tool
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/cache@v4
        with:
          path: |
            ~/.m2/repository
            ~/.cache/fumble
          key: fumble-runtime-${{ vars.FUMBLE_REF }}
      - run: sudo apt-get update && sudo apt-get install -y bubblewrap
      - run: ./gradlew assembleDebug

      - name: Replay the saved findings
        if: github.event_name == 'pull_request'
        run: .fumble-tool/fuzz regress --config fumble.yaml fumble/findings

      - uses: actions/cache/restore@v4
        if: github.event_name == 'schedule'
        with:
          path: fumble-corpus
          key: fumble-corpus-${{ github.run_id }}
          restore-keys: fumble-corpus-
      - name: Fuzz
        id: fuzz
        if: github.event_name == 'schedule'
        run: |
          mkdir -p fumble-corpus
          .fumble-tool/fuzz --config fumble.yaml --start-from fumble-corpus --out fumble-out

      # These also run when a finding has failed the job.
      - name: Keep the corpus
        id: keep
        if: ${{ !cancelled() && hashFiles('fumble-out/corpus/*') != '' }}
        run: rm -r fumble-corpus && cp -R fumble-out/corpus fumble-corpus
      - uses: actions/cache/save@v4
        if: ${{ !cancelled() && steps.keep.outcome == 'success' }}
        with:
          path: fumble-corpus
          key: fumble-corpus-${{ github.run_id }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.fuzz.outcome != 'skipped' }}
        with:
          name: fumble-out
          path: fumble-out
      - uses: github/codeql-action/upload-sarif@v3
        if: ${{ !cancelled() && hashFiles('fumble-out/findings.sarif') != '' }}
        with:
          sarif_file: fumble-out/findings.sarif
