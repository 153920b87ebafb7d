name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # A binary needs a glibc as new as the one that it was built with, and Debian 12's is older than the runner's.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, container: "rust:bookworm" }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Try the binary, and pack it with its man page
        run: |
          bunkai=target/$TARGET/release/bunkai$SUFFIX
          "$bunkai" potter price 1 1 2 2 3 3 4 5 | grep 51.20
          folder=bunkai-$GITHUB_REF_NAME-$TARGET
          mkdir "$folder"
          cp "$bunkai" README.md LICENSE "$folder"
          "$bunkai" man > "$folder/bunkai.1"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$folder.zip" "$folder"; else tar czf "$folder.tar.gz" "$folder"; fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: |
            bunkai-*.tar.gz
            bunkai-*.zip

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes bunkai-*
        env:
          GH_TOKEN: ${{ github.token }}
