# shellcheck shell=bash
# Sourced by every step. A step runs from the project's root and builds under $work.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

work=$PWD/build-ci
strict='-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Werror'
export work strict
mkdir -p "$work"

fail() {
    echo "$*" >&2
    exit 1
}

# lacks <what> ends a step that cannot get a tool. Only the person who runs the checks may leave a step out.
lacks() { fail "This step needs $1. To go without the step, use: .ci/run --skip ${0##*/}"; }

# Installs the Debian packages that are missing.
need() {
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    command -v apt-get >/dev/null || lacks "Debian's packages ${missing[*]}"
    local asRoot=(flock "$work/apt.lock" env DEBIAN_FRONTEND=noninteractive) # Two steps may run at once.
    ((EUID == 0)) || asRoot=(sudo "${asRoot[@]}")
    echo "Installing ${missing[*]}"
    "${asRoot[@]}" apt-get -qq update
    "${asRoot[@]}" apt-get -qq install -y --no-install-recommends "${missing[@]}" >/dev/null ||
        lacks "Debian's packages ${missing[*]}"
}
