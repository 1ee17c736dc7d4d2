# shellcheck shell=bash
# shellcheck disable=SC2154 # root and jobs come from setup.sh
# Builds Orrery's libraries for Windows from Debian's source packages, outside the project.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/orrery/windows
prefix=$cache/prefix
cross_options=(-G Ninja --toolchain "$root/cmake/mingw.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix")
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=

# apt-get on a list of source packages of our own, so that the system's lists stay as they are.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" "$@"
}

# unpack PACKAGE puts its source, with Debian's patches, in $cache/sources/PACKAGE.
unpack() {
    if [[ ! -f $cache/apt/updated ]]; then
        mkdir -p "$cache/apt/lists/partial" "$cache/sources"
        echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
            "http://deb.debian.org/debian bookworm main" >"$cache/apt/sources.list"
        source_apt update --error-on=any
        touch "$cache/apt/updated"
    fi
    cd "$cache/sources" || return
    source_apt source --download-only "$1"
    rm -rf "$1" "$cache/build/$1"
    dpkg-source --no-check -x "$1"_*.dsc "$1"
}

# with_cmake PACKAGE [OPTION...]. TARGET, if set, is built and nothing is installed.
with_cmake() {
    cmake -S "$cache/sources/$1" -B "$cache/build/$1" "${cross_options[@]}" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=OFF \
        -DBUILD_TESTING=OFF -DCMAKE_POLICY_VERSION_MINIMUM=3.5 "${@:2}"
    cmake --build "$cache/build/$1" --parallel "$jobs" --target "${TARGET:-install}"
}

build_zlib() {
    TARGET=zlibstatic with_cmake zlib -DINSTALL_PKGCONFIG_DIR="$prefix/lib/pkgconfig"
    cp "$cache/build/zlib/libzlibstatic.a" "$prefix/lib/libz.a"
    cp "$cache/sources/zlib/zlib.h" "$cache/build/zlib/zconf.h" "$prefix/include"
    cp "$cache/build/zlib/zlib.pc" "$prefix/lib/pkgconfig"
}

build_opus() {
    cd "$cache/sources/opus" || return
    ./configure --host=x86_64-w64-mingw32 --prefix="$prefix" --disable-shared --disable-doc \
        --disable-extra-programs --disable-maintainer-mode --disable-dependency-tracking CFLAGS=-Os \
        CC="${CMAKE_C_COMPILER_LAUNCHER:-} x86_64-w64-mingw32-gcc-posix"
    make -j "$jobs" install
}

build_library() {
    case $1 in
    zlib | opus) "build_$1" ;;
    glfw3) with_cmake "$1" -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF ;;
    cjson)
        with_cmake "$1" -DENABLE_{CJSON_TEST,CUSTOM_COMPILER_FLAGS,PUBLIC_SYMBOLS}=OFF \
            -DCMAKE_C_FLAGS=-DCJSON_HIDE_SYMBOLS
        ;;
    cmocka) with_cmake "$1" -DWITH_EXAMPLES=OFF ;;
    freetype) with_cmake "$1" -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON ;;
    harfbuzz)
        with_cmake "$1" -DHB_BUILD_SUBSET=OFF -DCMAKE_CXX_FLAGS="-fno-exceptions -fno-rtti"
        ;;
    libogg) with_cmake "$1" -DINSTALL_DOCS=OFF ;;
    libvorbis) with_cmake "$1" ;;
    flac) with_cmake "$1" -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF ;;
    libsndfile)
        with_cmake "$1" -DBUILD_{PROGRAMS,EXAMPLES}=OFF -DENABLE_{MPEG,CPACK}=OFF \
            -DCMAKE_C_FLAGS=-DFLAC__NO_DLL
        # FLAC and Opus check their stacks, for which MinGW has a library apart.
        sed -i '/^Libs:/s/$/ -lssp/' "$prefix"/lib/pkgconfig/{flac,opus}.pc
        ;;
    esac
}

# cglm and stb are headers alone, and OpenAL is loaded at run time, so this system's headers serve.
copy_headers() {
    local name
    for name in cglm stb AL; do cp -rpu "/usr/include/$name" "$prefix/include"; done
    for name in gcc-mingw-w64-base mingw-w64-common; do
        cp -p "/usr/share/doc/$name/copyright" "$prefix/licences/$name.txt"
    done
}

# A library's licence is copied last, and so marks it as built.
build_windows_libraries() {
    mkdir -p "$prefix"/{include,lib/pkgconfig,licences} "$cache/build"
    copy_headers
    local name log
    for name in zlib cjson cmocka glfw3 freetype libogg libvorbis flac opus libsndfile harfbuzz; do
        [[ ! -f $prefix/licences/$name.txt ]] || continue
        log=$cache/build/$name.log
        echo "Building $name for Windows; the log is $log" >&2
        (unpack "$name"; build_library "$name") >"$log" 2>&1
        cp "$cache/sources/$name/debian/copyright" "$prefix/licences/$name.txt"
    done
}
