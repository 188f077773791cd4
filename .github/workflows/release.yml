# Tests on all three systems. A tag such as v0.2.0 also builds a release, and leaves it as a draft.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update --no-self-update stable
      - run: cargo test --locked

  linux-and-windows:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: See that the tag names this version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - run: rustup update --no-self-update stable && rustup target add wasm32-unknown-unknown
      - run: .ci/release
      - run: .ci/release-check
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: target/dist

  macos:
    needs: linux-and-windows
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: linux-and-windows
          path: target/dist
      - run: rustup update --no-self-update stable && rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: pipx install maturin==1.12.6
      - run: .ci/release
      - run: .ci/release-check
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: target/dist

  draft:
    needs: [test, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --repo "$GITHUB_REPOSITORY" dist/*
        env:
          GH_TOKEN: ${{ github.token }}
