name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    # The system tests need root on Debian, whose packages give Chromium, Firefox and WebKitGTK.
    container: python:3.11-bookworm
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2 # For geckodriver and Python 3.14.
        with:
          init-shell: none
      - run: .ci/run
