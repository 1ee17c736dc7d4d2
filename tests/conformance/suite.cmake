# The conformance program, run on the subsets in tests/data.
file(GLOB sources CONFIGURE_DEPENDS conformance/*.c)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
add_executable(conformance ${sources})
target_link_libraries(conformance PRIVATE orrery::orrery PkgConfig::CJSON)

set(data ${CMAKE_CURRENT_SOURCE_DIR}/data)
foreach(kind transforms animation atlases scenes)
    add_test(NAME conformance.${kind} COMMAND conformance ${kind} ${data}/pixi-reference)
endforeach()
add_test(NAME conformance.collision COMMAND conformance collision ${data}/collision-reference)
