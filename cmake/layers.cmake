# Fails the build if a file includes what its folder may not. It runs itself as a script.
set(folders core assets scene collision render audio app)
# Each of these libraries is kept to one folder.
set(render_only "glad/|GL/|GLES")
set(audio_only "AL/|alc?\\.h|alext\\.h|sndfile\\.h")
set(app_only "GLFW/|EGL/")

if(NOT CMAKE_SCRIPT_MODE_FILE)
    file(GLOB_RECURSE checked CONFIGURE_DEPENDS
         engine/include/*.h engine/src/*.[ch] game/*.[ch] examples/*.[ch])
    add_custom_command(
        OUTPUT layers.stamp
        COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_LIST_FILE}
        COMMAND ${CMAKE_COMMAND} -E touch layers.stamp
        DEPENDS ${checked} ${CMAKE_CURRENT_LIST_FILE}
        COMMENT "Checking the order of the folders"
        VERBATIM)
    add_custom_target(layers ALL DEPENDS layers.stamp)
    return()
endif()

# refuse(FOLDER PATTERN REASON) reports each include under FOLDER whose name starts with PATTERN.
function(refuse folder pattern reason)
    file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/${folder}/*.[ch])
    foreach(file IN LISTS files)
        file(STRINGS ${ROOT}/${file} lines REGEX "^ *# *include *[\"<](\\.\\./)*(${pattern})")
        foreach(line IN LISTS lines)
            message(SEND_ERROR "${file}: ${line}: ${reason}")
        endforeach()
    endforeach()
endfunction()

set(later ${folders})
foreach(folder IN LISTS folders)
    list(POP_FRONT later)
    list(TRANSFORM later APPEND / OUTPUT_VARIABLE barred)
    foreach(owner render audio app)
        if(NOT owner STREQUAL folder)
            list(APPEND barred ${${owner}_only})
        endif()
    endforeach()
    list(JOIN barred | barred)
    refuse(engine/src/${folder} "${barred}" "that belongs to a later folder, or to another's library")
endforeach()

list(JOIN folders /| private)
set(private "engine/|src/|${private}/|${render_only}|${audio_only}|${app_only}")
refuse(engine/include "${private}|cglm|cJSON|stb" "a public header shows nothing private")
foreach(folder game examples)
    refuse(${folder} "${private}" "a game uses only the engine's public headers")
endforeach()
