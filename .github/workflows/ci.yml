name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # A newer one brings lints of its own.
  RUSTUP_TOOLCHAIN: 1.95.0
  # Where the cache looks for it.
  CARGO_TARGET_DIR: ${{ github.workspace }}/target

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal -c clippy -c rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: project-gv-linux
          path: dist/
          if-no-files-found: error

  other:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest, binary: project-gv.exe }
          - { system: macos, runner: macos-latest, binary: project-gv }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    env:
      FOLDER: project-gv-${{ matrix.system }}
      BINARY: target/release/${{ matrix.binary }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal -c clippy -c rustfmt
      - uses: Swatinem/rust-cache@v2
      - name: Build the game, the editor and the tests
        run: cargo build --release --locked --workspace --bins --tests
      - name: Check the built-in data, and that the rules give the recorded runs
        run: |
          "$BINARY" check
          cargo test --release --locked --workspace --test rules
      # A .tar.gz, since an artifact's own zip loses the right to execute.
      - name: Pack
        run: |
          mkdir "$FOLDER" dist
          cp "$BINARY" packaging/README.txt "$FOLDER"
          cp LICENSE "$FOLDER/LICENSE.txt"
          python packaging/notices.py "$BINARY" "$FOLDER/THIRD-PARTY-NOTICES.txt"
          tar -czf "dist/$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.FOLDER }}
          path: dist/
          if-no-files-found: error
