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
  cancel-in-progress: ${{ github.ref_type != 'tag' }}

env:
  # A newer one brings lints of its own.
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  debian:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, command: .ci/run && scripts/package }
          - { name: windows, command: scripts/package --windows }
          - { name: web, command: scripts/package --web }
    runs-on: ubuntu-24.04
    # A program needs a C library as new as its builder's, and Debian 12 is the oldest that is supported.
    container: rust:1.95.0-bookworm
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v4
      - name: Trust the checkout, and build where the cache looks
        run: |
          git config --global --add safe.directory "$PWD"
          echo "CARGO_TARGET_DIR=$PWD/target" >>"$GITHUB_ENV"
      - name: Check that a tag names this version
        if: github.ref_type == 'tag'
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.name }}
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.name }}
          path: dist/
          if-no-files-found: error

  on-windows:
    name: the .zip on Windows
    needs: debian
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: package-windows
      - name: Check the built-in data, and verify the frozen replays
        run: |
          unzip -q ./*.zip
          cd project-gv-*-windows-*/
          ./project-gv-editor.exe --version
          ./project-gv.com check --mod mods/picnic
          for replay in ../tests/samples/rules-*/*.gvreplay; do
            ./project-gv.exe replay "$replay" --verify
          done

  macos:
    name: macos ${{ matrix.processor }}
    strategy:
      fail-fast: false
      matrix:
        processor: [aarch64, x86_64]
    runs-on: macos-latest
    timeout-minutes: 120
    env:
      CARGO_BUILD_TARGET: ${{ matrix.processor }}-apple-darwin
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$CARGO_BUILD_TARGET"
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.processor }}
      - run: cargo build --release --locked --workspace --bin project-gv
      - name: Check that the rules give the recorded runs
        if: matrix.processor == 'aarch64'
        run: cargo test --release --locked --workspace --test rules
      - run: packaging/macos/package "target/$CARGO_BUILD_TARGET/release/project-gv" dist
      - uses: actions/upload-artifact@v4
        with:
          name: package-macos-${{ matrix.processor }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [debian, on-windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
      - name: Publish every package
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum project-gv* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --title "Project GV ${GITHUB_REF_NAME#v}" \
            --notes "What changed: $GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md" ./*

  pages:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: package-web
      - run: unzip -q ./*.zip -d site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
