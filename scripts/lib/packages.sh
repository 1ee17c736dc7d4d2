# shellcheck shell=bash
# shellcheck disable=SC2034 # the scripts that source this file use the lists
# The Debian and Ubuntu packages that each script needs.

build_packages=(
    gcc libc6-dev cmake ninja-build pkg-config python3 python3-glad
    libglfw3-dev libcglm-dev libstb-dev libcjson-dev libcmocka-dev
    libegl-dev libegl-mesa0 libglx-mesa0 libgl1 libgl1-mesa-dri
    libfreetype-dev libharfbuzz-dev fonts-inter fonts-oldstandard zlib1g-dev libopenal-dev libsndfile1-dev
)

test_packages=(g++ locales xvfb xauth xdotool openbox)

bench_packages=(g++ xvfb xauth libsfml-dev libsdl2-dev libchipmunk-dev libbox2d-dev)

check_packages=(clang libclang-rt-dev clang-format clang-tidy shellcheck mypy flake8 mingw-w64-x86-64-dev)

picture_packages=(imagemagick)

packaging_packages=(g++ git dpkg-dev file)

windows_packages=(
    gcc-mingw-w64-x86-64-posix g++-mingw-w64-x86-64-posix make dpkg-dev debian-archive-keyring
    wine wine64 xvfb xauth
)
