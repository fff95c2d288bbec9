name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

env:
  # Pinned, so that a new Rust never stops anyone from publishing.
  RUSTUP_TOOLCHAIN: 1.96.0

jobs:
  # Someone who only wants to give the app never waits for this: it skips forks, and runs that are started by hand.
  test:
    if: github.event_name == 'push' && !github.event.repository.fork
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      - run: cargo xtask test
        env:
          CHROMIUM: google-chrome

  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    env:
      # This repository variable names the live board's relays, with spaces between them, or is `none`.
      RELAYS: ${{ vars.RELAYS }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      # The zip comes first, so that it is there even if Pages is off.
      - name: Build for any host
        run: |
          read -ra relays <<< "$RELAYS"
          cargo xtask build "${relays[@]/#/--relay=}"
      - name: Attach the site as a zip
        uses: actions/upload-artifact@v7
        with:
          name: snowstack-site
          path: dist
      - name: Find the address (Settings, Pages, Source must be "GitHub Actions")
        id: pages
        uses: actions/configure-pages@v6
      - name: Build for that address
        run: |
          read -ra relays <<< "$RELAYS"
          cargo xtask build "${relays[@]/#/--relay=}" --address "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: [test, build]
    if: ${{ !cancelled() && needs.build.result == 'success' && (needs.test.result == 'success' || needs.test.result == 'skipped') }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
