# shellcheck shell=bash
# For the steps that build some of the tests with one more compiler, target or option.
# shellcheck source=.ci/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# configure <name> <compiler flags> [CMake options...] sets $build. Unity builds read Catch2 once a program.
configure() {
    build=$work/$1
    echo "-- $1"
    cmake -S . -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="$2 $strict" \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DLIB2048_BUILD_EXAMPLES=OFF -DLIB2048_BUILD_TESTS=ON \
        -DLIB2048_TEST_EVERY_KERNEL=OFF "${@:3}" >/dev/null
}

compile() { cmake --build "$build" --target "$@" -- -k 0; }

runTests() { ctest --test-dir "$build" -j "$(nproc)" --no-tests=error --output-on-failure "$@"; }

# runSuites <names...> builds and runs these Catch2 programs.
runSuites() {
    compile "${@/%/_test}"
    local IFS='|'
    runTests -R "^($*)$"
}

# Builds and runs tests/manners/tour.cpp with the given command: a quick look at every layer.
runTour() {
    echo "-- $*"
    # shellcheck disable=SC2086
    "$@" $strict -pthread -Iinclude tests/manners/tour.cpp -o "$work/tour"
    "$work/tour"
}

# condaTools <name> <purpose> <packages...> installs them from conda-forge and sets $tools. False without micromamba.
condaTools() {
    tools=$work/conda-$1
    if ! command -v micromamba >/dev/null; then
        echo "SKIPPED: $2. That needs conda-forge's packages, and micromamba is not on the PATH." >&2
        return 1
    fi
    [[ ! -e $tools/complete ]] || return 0
    rm -rf "$tools"
    # Two steps may run at once, and they share one cache of packages.
    flock "$work/conda.lock" micromamba create -q -y -p "$tools" --override-channels -c conda-forge "${@:3}" || exit
    touch "$tools/complete"
}

# chosen <name> is true if the step's arguments name it, or if there are none.
choices=" $* "
chosen() { [[ $choices == "  " || $choices == *" $1 "* ]]; }
