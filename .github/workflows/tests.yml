# Builds and runs the tests with each system's own compiler. This workflow has not been run: the project has no hosted
# repository yet. `.ci/run` has the other checks.
name: tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, flags: -Wall -Wextra }
          - { system: macos-latest, flags: -Wall -Wextra }
          - { system: windows-latest, flags: /W4 /permissive- } # CMake chooses MSVC there.
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      CXXFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v4
      - run: cmake -B build -DLIB2048_BUILD_TESTS=ON
      - run: cmake --build build --config Release -j 4
      - run: ctest --test-dir build -C Release -j 4 --no-tests=error --output-on-failure
