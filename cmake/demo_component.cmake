# CPack reads this once for each kind of package. It picks what goes in.
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_folder)
if(CPACK_GENERATOR STREQUAL "DEB")
    set(CPACK_INSTALL_CMAKE_PROJECTS ${build_folder} orrery deb /)
else()
    set(CPACK_INSTALL_CMAKE_PROJECTS ${build_folder} orrery archive /)
endif()
