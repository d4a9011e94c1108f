# Tests each push, builds the packages, and publishes the default branch's site.
# In a fork, enable Actions and set Settings > Pages > Source to "GitHub Actions", once.
name: Release

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  gate:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test --all
        env:
          # Ubuntu's Chromium is a snap, and the runner has Chrome.
          CHROMIUM: /usr/bin/google-chrome
          # Takes the route through Debian's tools, which is the one that has been run.
          ANDROID_NDK_HOME: ""
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist/trilumen.apk

  desktop:
    strategy:
      fail-fast: false
      matrix:
        # An older Ubuntu, because a binary needs the C library that it was built with, or a later one.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: platforms/desktop/build.sh
      - uses: actions/upload-artifact@v4
        with:
          name: desktop-${{ matrix.os }}
          path: dist/*.tar.gz

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      # All of one owner's pages share a host, so each keeps its progress under its repository's name.
      - run: platforms/web/build.sh --storage "${GITHUB_REPOSITORY#*/}"
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/trilumen-web.zip
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  pages:
    needs: [gate, test, web]
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
