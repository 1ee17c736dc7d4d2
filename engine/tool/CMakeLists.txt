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

# What `orrery new` writes.
orrery_embed_bytes(orrery_tool starter_cmake ${CMAKE_CURRENT_SOURCE_DIR}/starter/CMakeLists.txt)
orrery_embed_bytes(orrery_tool starter_main ${CMAKE_CURRENT_SOURCE_DIR}/starter/main.c)
orrery_embed_bytes(orrery_tool starter_ship ${PROJECT_SOURCE_DIR}/assets/ship.png)

# The starter is compiled here too, so that it keeps up with the API.
add_library(starter OBJECT starter/main.c)
target_link_libraries(starter PRIVATE orrery::orrery)
