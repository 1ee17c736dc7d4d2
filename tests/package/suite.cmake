# What the libraries export, whether each public header stands alone, and the check on includes.
# scripts/check-packages tries the installed forms.
set(here ${CMAKE_CURRENT_LIST_DIR})

if(UNIX AND NOT APPLE)
    set(check_exports ${here}/exports.sh ${CMAKE_NM})
    add_test(NAME package.static_names
             COMMAND ${check_exports} static $<TARGET_FILE:orrery_core> $<TARGET_FILE:orrery>)
    if(TARGET orrery_shared)
        add_test(NAME package.shared_names
                 COMMAND ${check_exports} shared $<TARGET_FILE:orrery_shared>
                         $<TARGET_FILE:orrery_core> $<TARGET_FILE:orrery>)
    endif()
    add_test(NAME package.layers COMMAND ${here}/layers.sh ${CMAKE_COMMAND} ${PROJECT_SOURCE_DIR})
endif()

if(NOT MSVC)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/include/*.h)
    set(compile ${CMAKE_C_COMPILER} -fsyntax-only -Wall -Wextra -Wpedantic -Wconversion -Wshadow
                -Werror -I${PROJECT_SOURCE_DIR}/engine/include)
    add_test(NAME package.headers_c COMMAND ${compile} -x c -std=c11 ${headers})
    add_test(NAME package.headers_cpp COMMAND ${compile} -x c++ -std=c++11 ${headers})
endif()
