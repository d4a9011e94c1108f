# Tests each push, builds the packages, and publishes the default branch's site. A tag that starts
# with "v" also makes a release, with every package attached.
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
      - uses: actions/checkout@v6
      - uses: ./.github/actions/rust
      - run: .ci/run

  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/rust
      - run: scripts/test --all
        env:
          # Ubuntu's Chromium is a snap, and the runner has Chrome.
          CHROMIUM: /usr/bin/google-chrome
          # Takes the route through Debian's tools, which is the one that has been run.
          ANDROID_NDK_HOME: ""

  test-without-window:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-26]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/rust
      - run: cargo test --locked --no-fail-fast

  linux:
    runs-on: ubuntu-24.04
    # A binary needs the C library that it was built with, or a later one, and Debian 12's is older.
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/rust
      - run: platforms/desktop/build.sh
      - run: |
          tar -xzf dist/*.tar.gz -C "$RUNNER_TEMP" --strip-components 1
          platforms/replays.sh "$RUNNER_TEMP/trilumen"
      - uses: actions/upload-artifact@v7
        with:
          name: package-linux
          path: dist/*.tar.gz

  windows:
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/rust
      - run: platforms/windows/build.sh
      - run: |
          unzip -q dist/trilumen-windows.zip -d target/unpacked
          platforms/replays.sh target/unpacked/trilumen.exe
      - uses: actions/upload-artifact@v7
        with:
          name: package-windows
          path: dist/trilumen-windows.zip

  macos:
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/rust
      - run: platforms/macos/build.sh
      - run: |
          ditto -x -k dist/trilumen-macos.zip target/unpacked
          codesign --verify --strict target/unpacked/*.app
          platforms/replays.sh target/unpacked/*.app/Contents/MacOS/trilumen
      - uses: actions/upload-artifact@v7
        with:
          name: package-macos
          path: dist/trilumen-macos.zip

  android:
    runs-on: ubuntu-24.04
    # The build has been run with Debian 12's tools, and never with the SDK.
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/rust
      # docs/android.md says how to make these secrets.
      - name: Build and sign
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          TRILUMEN_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          TRILUMEN_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          TRILUMEN_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [[ -n $KEYSTORE_BASE64 ]]; then
            export TRILUMEN_KEYSTORE=$RUNNER_TEMP/release.keystore
            base64 --decode <<<"$KEYSTORE_BASE64" >"$TRILUMEN_KEYSTORE"
          else
            echo "::warning::There is no secret ANDROID_KEYSTORE_BASE64, so the APK is signed with a" \
              "new key. It cannot update an earlier one, nor be updated. See docs/android.md."
          fi
          platforms/android/build.sh
      - run: platforms/android/check.sh
      - uses: actions/upload-artifact@v7
        with:
          name: package-android
          path: dist/trilumen.apk

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/rust
      # All of one owner's pages share a host, so each keeps its progress under its repository's name.
      - run: platforms/web/build.sh --storage "${GITHUB_REPOSITORY#*/}"
      - uses: actions/upload-artifact@v7
        with:
          name: package-web
          path: dist/trilumen-web.zip
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5

  release:
    needs: [gate, test, test-without-window, linux, windows, macos, android, web]
    if: startsWith(github.ref, 'refs/tags/v')
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      # The release is there already if the tag was made on GitHub's own page.
      - name: Attach the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
