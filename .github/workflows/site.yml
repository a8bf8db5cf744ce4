name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site

jobs:
  build:
    runs-on: ubuntu-latest
    # Debian has the Chromium and the Firefox that the tests drive.
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium firefox-esr npm
      - run: make site .venv/.dev
      - name: Check that the site has pictures and photos
        run: grep -q '"photos":true' output/site/*/static/site.js
      - name: Test the site that is to be published
        run: .venv/bin/python -m pytest tests/test_web*.py
        env:
          PIKPRINT_SITE: output/site
          PIKPRINT_NO_SKIPS: "1"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
