# Copies the demo's assets, without their generators, beside the programs, where they look first.
file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} assets/*)
list(FILTER assets EXCLUDE REGEX "^assets/source/|\\.md$")
set(copies)
foreach(asset IN LISTS assets)
    set(copy ${PROJECT_BINARY_DIR}/bin/${asset})
    add_custom_command(
        OUTPUT ${copy}
        COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/${asset} ${copy}
        DEPENDS ${PROJECT_SOURCE_DIR}/${asset}
        VERBATIM)
    list(APPEND copies ${copy})
endforeach()
add_custom_target(demo_assets ALL DEPENDS ${copies})
