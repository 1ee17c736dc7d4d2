# The orrery command. It shares the engine's path helpers, and otherwise uses the public API.
file(GLOB sources CONFIGURE_DEPENDS *.c)
if(NOT ORRERY_MAPS)
    list(FILTER sources EXCLUDE REGEX "/map\\.c$")
endif()
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
add_executable(orrery_tool ${sources})
set_target_properties(orrery_tool PROPERTIES OUTPUT_NAME orrery)
target_include_directories(orrery_tool PRIVATE ../src)
target_compile_definitions(orrery_tool PRIVATE
    ORR_WITH_MAPS=$<BOOL:${ORRERY_MAPS}> ORR_WITH_TEXT=$<BOOL:${ORRERY_TEXT}>)
target_link_libraries(orrery_tool PRIVATE orrery::orrery PkgConfig::CJSON)
