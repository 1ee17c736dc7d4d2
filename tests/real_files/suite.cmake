# Files that real tools exported, each folder with an expected.json. Their licences keep them out
# of this repository, so the tests exist only where the folder does. Each .c file here is a test.
set(ORRERY_REAL_FILES ${PROJECT_SOURCE_DIR}/../shared/real-files CACHE PATH
    "A folder of real exports to test the loaders on")
if(NOT IS_DIRECTORY ${ORRERY_REAL_FILES} OR NOT ORRERY_MAPS)
    return()
endif()

pkg_check_modules(REAL_FILES REQUIRED IMPORTED_TARGET libcjson zlib)
file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.c)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(real_files.${name} ${source})
    target_link_libraries(real_files.${name} PRIVATE test_picture PkgConfig::REAL_FILES)
    target_compile_definitions(real_files.${name} PRIVATE REAL_FILES="${ORRERY_REAL_FILES}")
    set_target_properties(real_files.${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME real_files.${name} COMMAND real_files.${name})
endforeach()
