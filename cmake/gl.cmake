# Gives the orrery target its GL loader and its shaders.
find_program(ORRERY_GLAD glad DOC "The glad 2 generator" REQUIRED)
set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h
    COMMAND ${ORRERY_GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad} c
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${glad} -P ${CMAKE_CURRENT_LIST_DIR}/rename_glad.cmake
    DEPENDS ${CMAKE_CURRENT_LIST_DIR}/rename_glad.cmake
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
