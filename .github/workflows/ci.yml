name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    # The packages need the glibc of the system that builds them, or a later one.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
        with:
          # The examples of earlier releases are built and played.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
      - run: dirname "$MAMBA_EXE" >>"$GITHUB_PATH"
      - run: rustup update stable
      # It builds the packages too.
      - run: .ci/run
        env:
          SNAKE_TOOLCHAIN: ${{ runner.temp }}/snake-rust
      - uses: actions/upload-artifact@v4
        with:
          name: dist-linux
          path: target/dist/snake-*
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: target/web

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo test --locked

  macos:
    if: github.ref_type == 'tag'
    needs: linux
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: target/web
      - run: rustup update stable && rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: .ci/package macos
      - uses: actions/upload-artifact@v4
        with:
          name: dist-macos
          path: target/dist/snake-*

  release:
    if: github.ref_type == 'tag'
    needs: [linux, test, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: dist-*
          merge-multiple: true
      - run: sha256sum snake-* >SHA256SUMS
      # A draft, which the owner publishes.
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" snake-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
