name: Set up
description: Installs the prerequisites, and restores the downloads, baked data and build of an earlier run
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
    - uses: actions/setup-python@v5
      with:
        python-version: '3.11'
    - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      shell: bash
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cache/chalknet
          ~/.cargo/registry
          target
        key: ${{ github.workflow }}-${{ hashFiles('Cargo.lock', 'crates/**') }}
        restore-keys: ${{ github.workflow }}-
