# orrery::core is the scene and its collisions, with no GL, window or sound.
# orrery::orrery is the whole engine.

# An optional part lives in folders of its own name, which are left out when it is off.
set(left_out "^$")
if(NOT ORRERY_TEXT)
    string(APPEND left_out "|/text/|/inspector/")
endif()
if(NOT ORRERY_SOUND)
    string(APPEND left_out "|/audio/")
endif()
if(NOT ORRERY_MAPS)
    string(APPEND left_out "|/map/")
endif()
if(NOT ORRERY_INSPECTOR)
    string(APPEND left_out "|/inspector/")
endif()

function(add_engine_library target alias)
    list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.c" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    list(FILTER sources EXCLUDE REGEX "${left_out}")
    add_library(${target} STATIC ${sources})
    add_library(orrery::${alias} ALIAS ${target})
    target_include_directories(${target} PUBLIC include PRIVATE src)
    target_compile_options(${target} PRIVATE $<$<NOT:$<C_COMPILER_ID:MSVC>>:-Wdouble-promotion>)
    target_compile_definitions(${target} PRIVATE
        ORR_WITH_TEXT=$<BOOL:${ORRERY_TEXT}>
        ORR_WITH_SOUND=$<BOOL:${ORRERY_SOUND}>
        ORR_WITH_INSPECTOR=$<AND:$<BOOL:${ORRERY_INSPECTOR}>,$<BOOL:${ORRERY_TEXT}>>)
    set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden)
endfunction()

pkg_check_modules(CGLM REQUIRED cglm)
pkg_check_modules(STB REQUIRED stb)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(GLFW REQUIRED IMPORTED_TARGET glfw3>=3.3)
include_directories(SYSTEM ${CGLM_INCLUDE_DIRS} ${STB_INCLUDE_DIRS})

add_engine_library(orrery_core core core assets scene collision)
target_link_libraries(orrery_core PRIVATE PkgConfig::CJSON PUBLIC $<$<BOOL:${UNIX}>:m>)

add_engine_library(orrery orrery render audio app)
target_link_libraries(orrery PUBLIC orrery_core PRIVATE PkgConfig::GLFW ${CMAKE_DL_LIBS})
include(${PROJECT_SOURCE_DIR}/cmake/gl.cmake)

if(ORRERY_TEXT)
    pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET freetype2 harfbuzz)
    target_link_libraries(orrery_core PRIVATE PkgConfig::TEXT)
    find_file(ORRERY_FONT Inter-Regular.otf PATHS /usr/share/fonts /usr/local/share/fonts
              PATH_SUFFIXES opentype/inter inter rsms-inter-fonts DOC "The built-in font" REQUIRED)
    orrery_embed_bytes(orrery_core orr__default_font ${ORRERY_FONT})
endif()
if(ORRERY_MAPS)
    pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
    target_link_libraries(orrery_core PRIVATE PkgConfig::ZLIB)
endif()
if(ORRERY_SOUND)
    pkg_check_modules(SOUND REQUIRED IMPORTED_TARGET openal sndfile)
    find_package(Threads REQUIRED)
    target_link_libraries(orrery PRIVATE PkgConfig::SOUND Threads::Threads)
endif()
