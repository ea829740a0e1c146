name: Desktop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: .ci/run

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Only the Debian package registers the file types. It needs a home page, which a GitHub clone supplies.
          - { os: ubuntu-latest, wrapper: xvfb-run -a, targets: --linux AppImage deb }
          - { os: windows-latest, targets: --win }
          - { os: macos-latest, targets: --mac }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci --no-audit --no-fund
      - name: Fetch the Electron runtime
        run: node node_modules/electron/install.js
      - name: Let Chromium's sandbox start on Ubuntu
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Test the app in Electron
        run: ${{ matrix.wrapper }} npm run test:desktop
        env:
          STRATEGIKON_NEEDS_ELECTRON: 1
      - name: Build the installers
        run: npm run installers -- ${{ matrix.targets }}
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: false
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.deb
