name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # Where the site is published. Links that the desktop program shares then open there.
  QIYUAN_SITE: ${{ vars.QIYUAN_SITE }}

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
      - if: matrix.system == 'linux'
        uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Test
        run: ${{ matrix.test }}
      - if: matrix.system == 'windows'
        name: Install NSIS
        run: choco install nsis --no-progress && echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - if: matrix.system == 'linux'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - name: Package
        run: packaging/${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: qiyuan-${{ matrix.system }}
          path: |
            dist/
            !dist/web
          if-no-files-found: error

  pages:
    if: vars.QIYUAN_SITE != '' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: qiyuan-*
          path: dist
          merge-multiple: true
      - name: Attach the packages to a draft release
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --title "Qiyuan $GITHUB_REF_NAME" --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
