# Publishes the single file: on Pages from main, and in a release for each pushed tag that begins with "v".
# Pages must be turned on once, in Settings > Pages, with "GitHub Actions" as the source.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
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
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: ./build.sh
      - name: Lay out the site
        run: |
          mkdir site
          cp dist/percorsi.html site/index.html
          cp dist/percorsi.html site/percorsi.html
      - if: github.ref_type == 'branch'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: single-file
          path: dist/percorsi.html
          if-no-files-found: error

  pages:
    if: github.ref == 'refs/heads/main'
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
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: single-file
      # A published release may be immutable, so the file is attached while it is a draft. A draft that was prepared
      # for the tag keeps its notes.
      - name: Attach the file to a draft, and publish it
        run: |
          gh release view "$TAG" >/dev/null 2>&1 || gh release create "$TAG" --draft --verify-tag --generate-notes
          gh release upload "$TAG" percorsi.html --clobber
          gh release edit "$TAG" --draft=false
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
