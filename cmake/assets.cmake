# Two ways for a game to carry its assets. Its code loads them by the same paths either way.
cmake_policy(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/embed.cmake)

# Sets `folder` to an absolute path and `names` to the files under it, sorted, without hidden ones.
macro(orrery__list_assets)
    get_filename_component(folder "${folder}" ABSOLUTE)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
    list(FILTER names EXCLUDE REGEX "(^|/)\\.")
    list(SORT names)
    if(NOT names)
        message(FATAL_ERROR "${CMAKE_CURRENT_FUNCTION}: there are no files in ${folder}")
    endif()
endmacro()

# orrery_copy_assets(TARGET FOLDER) keeps a copy of the folder's files in `assets` beside a program.
function(orrery_copy_assets target folder)
    orrery__list_assets()
    list(TRANSFORM names PREPEND "${folder}/")
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}_assets_$<CONFIG>.stamp)
    add_custom_command(
        OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} -E copy_directory "${folder}" $<TARGET_FILE_DIR:${target}>/assets
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS ${names}
        VERBATIM)
    add_custom_target(${target}_assets DEPENDS ${stamp})
    add_dependencies(${target} ${target}_assets)
endfunction()

# orrery_embed_assets(TARGET FOLDER) compiles the folder's files into a program.
function(orrery_embed_assets target folder)
    get_target_property(type ${target} TYPE)
    if(NOT type STREQUAL "EXECUTABLE")
        message(FATAL_ERROR "orrery_embed_assets: ${target} is not an executable")
    endif()
    orrery__list_assets()
    list(LENGTH names count)
    set(declarations "")
    set(entries "")
    foreach(name IN LISTS names)
        string(MD5 hash "${target}/${name}")
        set(symbol asset_${hash})
        orrery_embed_bytes(${target} ${symbol} "${folder}/${name}")
        # As escapes, the name is the same bytes whatever the compiler takes its source to be.
        string(HEX "${name}" path)
        string(REGEX REPLACE "(..)" "\\\\x\\1" path ${path})
        string(APPEND declarations
            "extern const unsigned char ${symbol}[];\nextern const size_t ${symbol}_size;\n")
        string(APPEND entries
            "    files[count++] = (orr_embedded_file){\"${path}\", ${symbol}, ${symbol}_size};\n")
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/orrery_embedded/${target}_assets.c)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/assets.c.in ${source} @ONLY)
    target_sources(${target} PRIVATE ${source})
endfunction()
