# shellcheck shell=bash
# Sourced by every step. A step runs from the project's root and builds under $work.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

work=$PWD/build-ci
strict='-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Werror'
export work strict
mkdir -p "$work"

# Installs the Debian packages that are missing.
need() {
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    local asRoot=(flock "$work/apt.lock" env DEBIAN_FRONTEND=noninteractive) # Two steps may run at once.
    ((EUID == 0)) || asRoot=(sudo "${asRoot[@]}")
    echo "Installing ${missing[*]}"
    "${asRoot[@]}" apt-get -qq update
    "${asRoot[@]}" apt-get -qq install -y --no-install-recommends "${missing[@]}" >/dev/null
}
