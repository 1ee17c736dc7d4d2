# A script that gives the loader generated in FOLDER the engine's prefix, so that a game which links
# Orrery statically can have a glad of its own.
foreach(name src/gl.c include/glad/gl.h)
    file(READ ${FOLDER}/${name} text)
    string(REGEX REPLACE "glad_(gl[A-Z])" "orr__\\1" text "${text}")
    string(REGEX REPLACE "(gladLoadGL|GLAD_GL_VERSION_)" "orr__\\1" text "${text}")
    file(WRITE ${FOLDER}/${name} "${text}")
endforeach()
