# shellcheck shell=bash
# What the scripts share: the project's folder, installing packages, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# Installs those of the named packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If the build fails, install what matches: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# configure FOLDER [CMAKE OPTION...] prepares a build folder inside the project.
configure() {
    local folder=$root/$1 generator=()
    shift
    # A folder that was configured by hand keeps its generator.
    [[ -f $folder/CMakeCache.txt ]] || ! command -v ninja >/dev/null || generator=(-G Ninja)
    cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@"
}

# build FOLDER [CMAKE OPTION...] configures and builds everything.
build() {
    configure "$@"
    cmake --build "$root/$1" --parallel "$jobs"
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    ctest --test-dir "$root/$1" --parallel "$jobs" --output-on-failure --timeout 300 "${@:2}"
}
