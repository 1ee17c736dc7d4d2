# Compiler flags for this project's own targets. They are set on the directory, so a game that adds
# Orrery as a subproject inherits none.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(MSVC)
    add_compile_options(/utf-8 /fp:precise /experimental:c11atomics /W3)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
    # Without fused multiply-add, every vector width gives the same bits, which replays rely on.
    # Nothing reads errno or the floating-point flags, and saying so lets loops vectorise.
    add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla -Wcast-qual
        "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
        $<$<BOOL:${ORRERY_WERROR}>:-Werror>)
    # A field that a descriptor leaves out has its default.
    add_compile_options($<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-missing-field-initializers>)
    add_compile_definitions(_POSIX_C_SOURCE=200809L)
endif()
if(APPLE)
    add_compile_definitions(_DARWIN_C_SOURCE)
elseif(WIN32)
    add_compile_definitions(WIN32_LEAN_AND_MEAN NOMINMAX)
endif()
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # gcc spills AVX registers as if the stack were aligned to 32 bytes, which on Windows it is not.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
    # Its isnan and isfinite hand every double to a function for floats, in a branch not taken.
    add_compile_options(-Wno-float-conversion)
endif()

if(ORRERY_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -O1 -g1 -fno-omit-frame-pointer -UNDEBUG)
    add_link_options(${sanitizers})
endif()
