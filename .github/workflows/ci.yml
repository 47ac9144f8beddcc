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
    runs-on: ubuntu-latest
    container:
      # It has the browsers as packages. The Linux package needs its glibc, or a later one.
      image: debian:12
      # The tests make network namespaces, wait for orphaned processes to go, and run three browsers.
      options: --privileged --init --shm-size 2g
    timeout-minutes: 60
    steps:
      # Without git, the checkout would have no history.
      - run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates curl git gcc libc6-dev
      - uses: actions/checkout@v4
        with:
          # The examples of earlier releases are built and played.
          fetch-depth: 0
      # The steps run as root, and both git and Firefox refuse folders that another user owns.
      - run: 'chown -R root: "$HOME" "$GITHUB_WORKSPACE"'
      - uses: dtolnay/rust-toolchain@stable
        with:
          components: clippy, rustfmt
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # It builds the packages too.
      - run: .ci/run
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
