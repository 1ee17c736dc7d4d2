# CPack's packages of the demo: an archive, which is one folder that runs from anywhere, and a .deb,
# which has the same folder under /usr/lib and a link to the program in /usr/games.
set(ORRERY_LICENCES "" CACHE PATH "A folder with the licences of statically linked libraries")

function(install_demo component folder)
    set(only COMPONENT ${component} EXCLUDE_FROM_ALL)
    install(TARGETS wind-the-sky DESTINATION ${folder} ${only})
    install(DIRECTORY ${PROJECT_BINARY_DIR}/bin/assets DESTINATION ${folder} ${only})
    install(FILES LICENSE DESTINATION ${folder} RENAME LICENSE.txt ${only})
    # These are compiled into the program or lie among its assets.
    foreach(package fonts-inter fonts-oldstandard libcglm-dev libstb-dev python3-glad)
        install(FILES /usr/share/doc/${package}/copyright DESTINATION ${folder}/licences
                RENAME ${package}.txt OPTIONAL ${only})
    endforeach()
    if(ORRERY_LICENCES)
        install(DIRECTORY ${ORRERY_LICENCES}/ DESTINATION ${folder}/licences ${only}
                PATTERN cmocka.txt EXCLUDE)
    endif()
endfunction()

install_demo(archive .)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
else()
    set(CPACK_GENERATOR TGZ)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND CPACK_GENERATOR DEB)
    install_demo(deb lib/wind-the-sky)
    set(only COMPONENT deb EXCLUDE_FROM_ALL)
    file(CREATE_LINK ../lib/wind-the-sky/wind-the-sky ${PROJECT_BINARY_DIR}/demo-link SYMBOLIC)
    install(FILES ${PROJECT_BINARY_DIR}/demo-link DESTINATION games RENAME wind-the-sky ${only})
    install(FILES cmake/wind-the-sky.desktop DESTINATION share/applications ${only})
    install(FILES LICENSE DESTINATION share/doc/wind-the-sky RENAME copyright ${only})
endif()

set(CPACK_PACKAGE_NAME wind-the-sky)
set(CPACK_PACKAGE_CONTACT "The Orrery project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "The demo game of the Orrery engine")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Fly a small ship among planets and their gravity.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1) # GLFW opens it at run time
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/demo_component.cmake)
include(CPack)
