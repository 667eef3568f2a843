name: Nightly

on:
  schedule:
    - cron: 17 2 * * *
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: nightly

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: cargo build --locked --release --no-default-features
      - uses: actions/upload-artifact@v4
        with:
          name: gosharp
          path: target/release/gosharp

  install:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - run: .ci/check-install

  # Each run takes seeds that no earlier one had.
  fuzz:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - uses: actions/download-artifact@v5
        with:
          name: gosharp
      - run: chmod +x gosharp
      - name: Compare generated programs
        run: |
          ./gosharp fuzz --seed "$((GITHUB_RUN_NUMBER * 1000000))" --count 10000 --size 50 \
            --results fuzz-failures/results.json --summary "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ failure() }}
        with:
          name: fuzz-failures
          path: fuzz-failures

  # All three corpora: the standard library, the language's tests and the pinned modules.
  sweep:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 300
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    env:
      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - uses: actions/download-artifact@v5
        with:
          name: gosharp
      - run: chmod +x gosharp
      - name: Sweep
        run: |
          ./gosharp sweep --shard "$SHARD/${{ strategy.job-total }}" \
            --results "shard-$SHARD.json" --summary "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.json

  # A change from the baseline turns its shard red, and the boards are still drawn. merge refuses unfinished shards.
  boards:
    needs: [build, sweep]
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Take up the trend
        uses: actions/cache@v4
        with:
          path: reports/history.json
          key: history-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: history-
      - name: Merge and draw
        run: |
          chmod +x gosharp
          ./gosharp merge shard-*.json -o site/results.json --junit site/junit.xml
          ./gosharp board site/results.json --history reports/history.json -o site/index.html
          ./gosharp triage site/results.json -o site/triage.html
          ./gosharp board site/results.json --format markdown >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: boards
    if: ${{ !cancelled() && needs.boards.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
