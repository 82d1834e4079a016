# shellcheck shell=bash
# For the steps that run the tests on another processor or system.
# shellcheck source=.ci/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/build.sh"

# The tests that can differ there: the golden games, the kernels and the stored formats.
portableTests='core/golden|rules/|variant/random|batch/|game/formats|files/bytes|network/(file|evaluation|pretrained)'

# configureFor <system> <emulator> <compiler> <its flags> [CMake options...]
configureFor() {
    configure "$3" "$4" -DCMAKE_SYSTEM_NAME="$1" -DCMAKE_CROSSCOMPILING_EMULATOR="$2" -DCMAKE_EXE_LINKER_FLAGS=-static \
        -DCatch2_DIR=/usr/lib/cmake/Catch2 -DLIB2048_TEST_FILES="$portableTests" "${@:5}"
}

# A target that fell back to portable code would pass without testing its kernel.
expectKernel() { grep -m 1 "default flags: $1" "$build/Testing/Temporary/LastTest.log"; }
