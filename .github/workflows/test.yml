name: Test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, the command installs the three browsers itself.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/set-up
      - run: cargo xtask test
