#!/usr/bin/env bash
# layers.sh CMAKE PROJECT: the build's check on includes lets the right ones by and names the rest.
set -euo pipefail
cmake=$1 script=$2/cmake/layers.cmake
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

# expect passes|fails FILE INCLUDE
expect() {
    mkdir -p "$tree/$(dirname "$2")"
    echo "#include $3" >"$tree/$2"
    local result=passes
    "$cmake" -DROOT="$tree" -P "$script" 2>"$tree/log" || result=fails
    [[ $result == "$1" ]] || { echo "$2 with $3 $result" && exit 1; }
    [[ $result == passes ]] || grep -qF "$2" "$tree/log"
    rm "$tree/$2"
}

expect passes engine/src/scene/text/a.c '"assets/json.h"'
expect passes engine/src/render/a.c '<glad/gl.h>'
expect passes game/a.c '<orrery/app.h>'
expect fails engine/src/scene/text/a.h '"collision/world.h"'
expect fails engine/src/core/a.c '"../app/app.h"'
expect fails engine/src/app/a.c '<glad/gl.h>'
expect fails engine/src/render/a.c '<GLFW/glfw3.h>'
expect fails engine/include/orrery/a.h '<cglm/cglm.h>'
expect fails game/a.c '"../engine/src/core/memory.h"'
expect fails examples/a.c '<GL/gl.h>'
