name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a Linux bundle needs the C library that it was built on, or a newer one.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.13"
      - name: Run every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Run the tests
        if: runner.os != 'Linux'
        run: uv run --locked pytest
      - name: Build the bundle, and let its bot play
        run: |
          .ci/bundle dist/tetris
          dist/tetris/tetris bot sprint --pieces 20
          # A runner may have no OpenGL 3.3, but the bundle must get as far as asking for it.
          (dist/tetris/tetris doctor 2>&1 || true) | grep -E '^opengl|OpenGL 3.3 is not available'
          tar -czf "dist/tetris-$RUNNER_OS.tar.gz" -C dist tetris  # An artifact alone would lose the file modes.
      - uses: actions/upload-artifact@v4
        with:
          name: tetris-${{ runner.os }}
          path: dist/*.tar.gz
