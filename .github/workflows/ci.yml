name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  CARGO_TERM_COLOR: always
  RUSTUP_TOOLCHAIN: "1.95" # Cargo.toml's rust-version

jobs:
  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the released tests come from git
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - uses: Swatinem/rust-cache@v2
      - uses: mamba-org/setup-micromamba@v2
      - run: make lint

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: make test
      - if: runner.os != 'Linux'
        run: cargo test --locked

  check:
    strategy:
      fail-fast: false
      matrix:
        targets: [check-displays check-install, check-windows]
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.targets }}
      - run: make ${{ matrix.targets }}

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: make test-web lint-web
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: target/web
          if-no-files-found: error

  dist:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux program needs the glibc that it was built with, or a later one.
          - { system: linux, os: ubuntu-24.04, container: "buildpack-deps:22.04", target: dist }
          - { system: windows, os: ubuntu-24.04, container: "buildpack-deps:bookworm", target: dist-windows }
          - { system: macos, os: macos-latest, target: dist }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: ${{ env.RUSTUP_TOOLCHAIN }}
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.system }}
      - uses: actions/download-artifact@v5
        with:
          name: site
          path: target/web
      - run: make ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: rebote-${{ matrix.system }}
          path: target/dist/rebote-*
          if-no-files-found: error

  # Each archive must start on a machine that did not build it, and verify a replay there.
  try-archive:
    needs: dist
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, os: ubuntu-24.04, container: "debian:12" }
          - { system: linux, os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { system: windows, os: windows-latest }
          - { system: macos, os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 15
    env:
      REPLAY: tests/fixtures/format-1.replay
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: rebote-${{ matrix.system }}
      - if: matrix.system == 'linux'
        run: |
          apt-get update && apt-get install -y libasound2 libudev1
          tar -xzf rebote-*.tar.gz --strip-components 1
          bin/rebote replay "$REPLAY" --verify
      - if: matrix.system == 'macos'
        run: |
          ditto -x -k rebote-*.zip .
          codesign --verify --strict Rebote.app
          lipo Rebote.app/Contents/MacOS/rebote -verify_arch arm64 x86_64
          Rebote.app/Contents/MacOS/rebote replay "$REPLAY" --verify
      - if: matrix.system == 'windows'
        shell: pwsh
        run: |
          Expand-Archive (Get-Item rebote-*.zip) unpacked
          $env:PATH += ";$((Get-Item unpacked/*).FullName)"
          rebote replay missing.replay --verify
          if ($LASTEXITCODE -ne 1) { throw "a failure gave the status $LASTEXITCODE" }
          rebote replay $env:REPLAY --verify

  release:
    if: github.ref_type == 'tag'
    needs: [lint, test, check, try-archive]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: rebote-*
          merge-multiple: true
      - uses: actions/download-artifact@v5
        with:
          name: site
          path: site
      - name: Check that the tag is Cargo.toml's version
        run: ls "rebote-${GITHUB_REF_NAME#v}-universal-apple-darwin.zip"
      - run: (cd site && zip -qr "../rebote-${GITHUB_REF_NAME#v}-web.zip" .) && sha256sum rebote-* > SHA256SUMS
      - uses: softprops/action-gh-release@v2
        with:
          files: |
            rebote-*
            SHA256SUMS
          fail_on_unmatched_files: true
          generate_release_notes: true
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  pages:
    needs: release
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
