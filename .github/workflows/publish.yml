# Builds the site, publishes it to GitHub Pages, and attaches its archive to a release.
name: Publish
on:
  release:
    types: [published]
  workflow_dispatch:
    inputs:
      without:
        description: Data sets to leave out, between commas (see docs/data.md)
        required: false
permissions:
  contents: read
concurrency: publish
jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/set-up
      - run: cargo xtask dist ${WITHOUT:+--without "$WITHOUT"}
        env:
          WITHOUT: ${{ inputs.without || vars.CHALKNET_WITHOUT }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - if: github.event_name == 'release'
        run: gh release upload "$TAG" chalknet-site.tar.gz --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
