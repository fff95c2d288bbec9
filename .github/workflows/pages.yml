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
    steps:
      - uses: actions/checkout@v7
        with:
          # The tests build the first release from the history.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: sudo apt-get update -q && sudo apt-get install -qy fonts-noto-core fonts-noto-cjk
      # This builds dist/ first, so what is published is what was tested.
      - run: cargo xtask test
        env:
          CHROMIUM: google-chrome
          SNOWSTACK_NEEDS_HISTORY: 1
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
