name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Debian 12, so that the programs need no newer C library than it has.
          - { system: linux, runner: ubuntu-latest, container: "rust:1.95-bookworm", test: .ci/run }
          - { system: windows, runner: windows-latest, test: cargo test --workspace --locked }
          - { system: macos, runner: macos-latest, test: cargo test --workspace --locked }
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup toolchain install 1.95 --profile default --no-self-update && rustup default 1.95
      - name: Test
        run: ${{ matrix.test }}
      - if: matrix.system == 'windows'
        name: Install NSIS
        run: choco install nsis --no-progress && echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Package
        run: packaging/${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: qiyuan-${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Attach the packages to a draft release
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --title "Qiyuan $GITHUB_REF_NAME" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
