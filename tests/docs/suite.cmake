find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
foreach(check names links tutorial)
    add_test(NAME docs.${check}
             COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_LIST_DIR}/check.py ${check})
endforeach()
add_test(NAME docs.api COMMAND ${Python3_EXECUTABLE} ${PROJECT_SOURCE_DIR}/scripts/make-api.py --check)

# Compiles each C block of the README and the docs as a file of its own, so that none goes stale.
if(NOT (ORRERY_TEXT AND ORRERY_SOUND AND ORRERY_MAPS))
    return()
endif()

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set(snippets)
foreach(page IN LISTS pages)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
    get_filename_component(name ${page} NAME_WE)
    file(READ ${page} text)
    set(number 0)
    string(FIND "${text}" "```c\n" start)
    while(start GREATER -1)
        math(EXPR start "${start} + 5")
        math(EXPR number "${number} + 1")
        string(SUBSTRING "${text}" ${start} -1 text)
        string(FIND "${text}" "```" end)
        string(SUBSTRING "${text}" 0 ${end} code)
        set(snippet ${CMAKE_CURRENT_BINARY_DIR}/snippets/${name}-${number}.c)
        file(CONFIGURE OUTPUT ${snippet} CONTENT "#include <orrery.h>\n@code@" @ONLY)
        list(APPEND snippets ${snippet})
        # The rest of the tutorial is one program, examples/planets.c.
        if(name STREQUAL "tutorial")
            break()
        endif()
        string(FIND "${text}" "```c\n" start)
    endwhile()
endforeach()

add_library(doc_snippets OBJECT ${snippets})
target_link_libraries(doc_snippets PRIVATE orrery::orrery)
# A snippet is an excerpt: nothing calls it, and its callbacks need not use every parameter.
target_compile_options(doc_snippets PRIVATE
    -O0 -Wno-unused -Wno-unused-parameter -Wno-missing-prototypes
    -Werror=implicit-function-declaration -Werror=incompatible-pointer-types)
