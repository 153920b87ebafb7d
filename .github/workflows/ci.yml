name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          repository: exercism/problem-specifications
          path: exercism
          sparse-checkout: |
            exercises/book-store
            exercises/diamond
      - name: Put Exercism's canonical data where the tests look for it
        run: |
          mkdir -p ../shared/cases
          for exercise in book-store diamond; do
            cp "exercism/exercises/$exercise/canonical-data.json" "../shared/cases/exercism-$exercise.json"
          done
          rm -rf exercism
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: rustup update stable && rustup component add clippy rustfmt
      - run: .ci/run
