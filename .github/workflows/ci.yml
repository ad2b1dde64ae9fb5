name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    # The runner is not root, so the tests cannot install Chromium. They use its google-chrome.
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      # The tests install code-server with it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
