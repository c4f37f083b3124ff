# On a tag such as v3.0.0, this makes a download for each system, tries it, and publishes it with the page.
# The repository must have Pages set to deploy from GitHub Actions, and its github-pages environment must allow tags.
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
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add wasm32-wasip1
      - run: crates/deck-web/build
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: target/deck.html

  download:
    needs: page
    strategy:
      matrix:
        system: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: page
          path: target
      - name: Make the archive, and try it
        run: |
          archive=$(crates/deck-web/download target/deck.html)
          .ci/try-download "$archive"
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: |
            target/download/*.tar.gz
            target/download/*.zip

  release:
    needs: download
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --title "Deck ${GITHUB_REF_NAME#v}" --notes "CHANGELOG.md says what is new."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    needs: download
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: page
          path: site
      - run: cp site/deck.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
