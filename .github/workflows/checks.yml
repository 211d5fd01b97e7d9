name: Checks

on:
  pull_request:
  # The release workflow runs these for each push to main.
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # Debian has Chromium as an ordinary package, which the browser tests need.
    container: node:${{ matrix.node }}-bookworm
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22]
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
