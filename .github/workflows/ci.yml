name: CI
on: [push, pull_request]

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run

  platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e ".[dev,video,fast,live]"
      - run: python -m pytest -n 2
      - run: python .ci/check_install.py

  wheels:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install uv && python .ci/wheels.py

  lowest-versions:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/lowest

  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install ".[fast,live,bundle]"
      - run: python -m PyInstaller bundle/slotviz.spec
      - run: python bundle/check.py dist/slotviz
      # An artifact keeps no permissions or links, so the folder is packed first.
      - run: |
          cd dist
          case "$RUNNER_OS" in
            Windows) 7z a ../slotviz.zip slotviz ;;
            macOS) tar czf ../slotviz.tar.gz slotviz.app ;;
            *) tar czf ../slotviz.tar.gz slotviz ;;
          esac
      - uses: actions/upload-artifact@v6
        with:
          name: slotviz-${{ runner.os }}
          path: |
            slotviz.zip
            slotviz.tar.gz
