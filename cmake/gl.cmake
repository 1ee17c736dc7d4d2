# Gives the orrery target its GL loader, its shaders and, on Linux, EGL.
find_program(ORRERY_GLAD glad DOC "The glad 2 generator" REQUIRED)
set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h
    COMMAND ${ORRERY_GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad} c
    VERBATIM)
target_sources(orrery PRIVATE ${glad}/src/gl.c ${glad}/include/glad/gl.h)
target_include_directories(orrery SYSTEM PRIVATE ${glad}/include)
set_source_files_properties(${glad}/src/gl.c PROPERTIES COMPILE_OPTIONS -w)

# shaders/quad.vert becomes orr__shader_quad_vert.
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
foreach(shader IN LISTS shaders)
    get_filename_component(name ${shader} NAME)
    string(MAKE_C_IDENTIFIER ${name} name)
    orrery_embed_bytes(orrery orr__shader_${name} ${shader})
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
    target_link_libraries(orrery PRIVATE PkgConfig::EGL)
endif()
