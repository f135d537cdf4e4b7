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
        # The oldest Ubuntu on offer, since a Linux bundle needs the C library that it was built on, or a newer one.
        system: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    env:
      SKIP_CYTHON: "1"  # zeroconf has no wheel for Intel Macs. This builds its plain Python form.
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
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
          # An artifact alone would lose the file modes.
          tar -czf "dist/tetris-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C dist tetris
      - uses: actions/upload-artifact@v7
        with:
          name: tetris-${{ runner.os }}-${{ runner.arch }}
          path: dist/*.tar.gz
