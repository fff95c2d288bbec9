name: Test, and publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    runs-on: ubuntu-latest
    env:
      # Pinned, so that a new Rust never stops anyone from publishing.
      RUSTUP_TOOLCHAIN: 1.96.0
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      # This builds dist/ first, so what is published is what was tested.
      - run: cargo xtask test
        env:
          CHROMIUM: google-chrome
      # The repository variable RELAYS names the live board's relays, with spaces between them, or is `none`.
      - if: vars.RELAYS != ''
        run: |
          read -ra relays <<< "$RELAYS"
          cargo xtask build "${relays[@]/#/--relay=}"
        env:
          RELAYS: ${{ vars.RELAYS }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: test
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
