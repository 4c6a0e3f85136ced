# Builds a release for each system when a tag such as v0.1.0 is pushed, and leaves it as a draft.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: tests/run

  build:
    strategy:
      matrix:
        include:
          # The oldest that is offered, so that its program runs on the most systems.
          - { runner: ubuntu-22.04, name: linux-x86_64 }
          - { runner: macos-14, name: macos-arm64 }
          - { runner: windows-2022, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      NAME: peoplekit-${{ github.ref_name }}-${{ matrix.name }}
      PROGRAM: target/release/peoplekit${{ matrix.suffix }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: cargo build --release --locked
      - name: Try it
        run: |
          test "$("$PROGRAM" --version)" = "peoplekit ${GITHUB_REF_NAME#v}"
          for model in sample-models/*.xml; do "$PROGRAM" check "$model"; done
          "$PROGRAM" aggregate sample-models/border-town-answers.csv --out "$RUNNER_TEMP/m.xml"
          "$PROGRAM" export "$RUNNER_TEMP/m.xml" --out "$RUNNER_TEMP/m.glb"
      - name: Pack it
        run: |
          mkdir "$NAME" out
          cp -R "$PROGRAM" README.md LICENSE docs exports sample-models "$NAME"
          case $RUNNER_OS in
            Windows) 7z a "out/$NAME.zip" "$NAME" ;;
            *) tar -czf "out/$NAME.tar.gz" "$NAME" ;;
          esac
          if [ "$RUNNER_OS" = Linux ]; then packaging/debian "$PROGRAM" out; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: out/*

  draft:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
