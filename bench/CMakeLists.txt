# One program, bin/orrery-bench, holds every side of every benchmark. scripts/bench runs it.
if(NOT (ORRERY_DEMO AND ORRERY_TEXT AND ORRERY_SOUND AND ORRERY_MAPS))
    message(FATAL_ERROR "ORRERY_BENCH needs the demo's assets, text, sound and maps")
endif()

enable_language(CXX)
pkg_check_modules(PEERS REQUIRED IMPORTED_TARGET sfml-graphics sdl2 box2d gl libcjson)
find_library(ORRERY_CHIPMUNK chipmunk REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.c */*.cpp)
add_executable(orrery-bench ${sources})
set_target_properties(orrery-bench PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
target_include_directories(orrery-bench PRIVATE .)
target_link_libraries(orrery-bench PRIVATE orrery::orrery PkgConfig::PEERS ${ORRERY_CHIPMUNK})
add_dependencies(orrery-bench demo_assets)

# The engine keeps its default build, which picks wider vectors at run time. The code written here
# for the peers, and the game's update that all share, may use all that this processor has.
include(CheckCCompilerFlag)
check_c_compiler_flag(-march=native ORRERY_HAS_MARCH_NATIVE)
target_compile_options(orrery-bench PRIVATE $<$<BOOL:${ORRERY_HAS_MARCH_NATIVE}>:-march=native>)
set_source_files_properties(drawing/turns.c PROPERTIES COMPILE_OPTIONS -ffast-math)
