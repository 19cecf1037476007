name: Test

on:
  push:
    branches: ['**']
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/merels
            ~/.cargo/registry
          key: test-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
          restore-keys: test-
      - run: bash .ci/run
