# Publishes the single file: on Pages from main, and as an attachment of each release.
# Pages must be turned on once, in Settings > Pages, with "GitHub Actions" as the source.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions: {}

# One run at a time for each branch or tag, so that an older page never replaces a newer one.
concurrency:
  group: publish-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: ./build.sh
      - name: Lay out the site
        run: |
          mkdir site
          cp dist/percorsi.html site/index.html
          cp dist/percorsi.html site/percorsi.html
      - if: github.event_name != 'release'
        uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - if: github.event_name == 'release'
        uses: actions/upload-artifact@v5
        with:
          name: single-file
          path: dist/percorsi.html
          if-no-files-found: error

  pages:
    if: github.event_name != 'release' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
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
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: single-file
      - name: Attach the file
        run: gh release upload "$TAG" percorsi.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
