# shellcheck shell=bash
# For the steps that build some of the tests with one more compiler, target or option.
# shellcheck source=.ci/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

build=$work/${0##*/}

# configure <compiler> <its flags> [CMake options...] prepares $build. The step `tests` is the thorough one, so these
# builds leave out the long cases and the kernels of other flags, and make fewer rounds. They compile a program as one
# unit, which instantiates everything once.
configure() {
    need cmake ninja-build catch2
    cmake -S . -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER="$1" \
        -DCMAKE_CXX_FLAGS="$2 $strict" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
        -DLIB2048_BUILD_EXAMPLES=OFF -DLIB2048_BUILD_TESTS=ON -DLIB2048_TEST_ONE_UNIT=ON \
        -DLIB2048_TEST_EVERY_KERNEL=OFF -DLIB2048_TEST_BRIEFLY=ON -DLIB2048_TEST_FILTER='~[long]~[complete]' \
        --no-warn-unused-cli "${@:3}" >/dev/null
}

compile() { ninja --quiet -C "$build" -j "$(nproc)" -k 0 "$@"; }

# Prints the commands that would compile these targets.
compileCommands() { ninja -C "$build" -t commands "$@" | grep -F ' -c '; }

runTests() { ctest --test-dir "$build" -j "$(nproc)" --no-tests=error --output-on-failure "$@"; }

testLibrary() {
    compile library_test
    runTests -L library
}

runLines() { (cd "$build" && xargs -d '\n' -n 1 -P "$(nproc)" sh -c); }

# checkSyntax <targets...> instantiates their code and finds its errors and warnings, in half the time of a build.
checkSyntax() { compileCommands "$@" | sed 's/ -MD .* -c / -fsyntax-only /' | runLines; }

# tourWith <compiler and flags...> compiles tests/manners/tour.cpp: a quick look at every layer.
# shellcheck disable=SC2086
tourWith() { "$@" $strict -pthread -Iinclude tests/manners/tour.cpp -o "$build/tour"; }

# condaTools <name> <purpose> <packages...> installs them from conda-forge and sets $tools.
condaTools() {
    tools=$work/conda-$1
    [[ ! -e $tools/complete ]] || return 0
    command -v micromamba >/dev/null || lacks "micromamba, to get conda-forge's packages for $2"
    rm -rf "$tools"
    # Two steps may run at once, and they share one cache of packages.
    flock "$work/conda.lock" micromamba create -q -y -p "$tools" --override-channels -c conda-forge "${@:3}" ||
        lacks "conda-forge's packages ${*:3}"
    touch "$tools/complete"
}

# chosen <name> is true if the step's arguments name it, or if there are none.
choices=" $* "
chosen() { [[ $choices == "  " || $choices == *" $1 "* ]]; }
