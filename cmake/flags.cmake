# Compiler flags for this project's own targets. They are set on the directory, so a game that adds
# Orrery as a subproject inherits none.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(NOT MSVC)
    # Without fused multiply-add, every vector width gives the same bits, which replays rely on.
    # Nothing reads errno or the floating-point flags, and saying so lets loops vectorise.
    add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla -Wcast-qual
        "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
        $<$<BOOL:${ORRERY_WERROR}>:-Werror>)
    add_compile_definitions(_POSIX_C_SOURCE=200809L)
endif()

if(ORRERY_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -O1 -g1 -fno-omit-frame-pointer -UNDEBUG)
    add_link_options(${sanitizers})
endif()
