# orrery::core is the scene and its collisions, with no GL, window or sound.
# orrery::orrery is the whole engine, and orrery::shared is the same as one shared library.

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

# The libraries that it links, by their pkg-config names. The installed package asks for the same.
set(core_modules libcjson)
set(app_modules "glfw3>=3.3")
if(ORRERY_TEXT)
    list(APPEND core_modules freetype2 harfbuzz)
endif()
if(ORRERY_MAPS)
    list(APPEND core_modules zlib)
endif()
if(ORRERY_SOUND)
    list(APPEND app_modules sndfile)
endif()
if(ORRERY_SOUND AND NOT WIN32)
    list(APPEND app_modules openal)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND app_modules egl)
endif()
set(core_modules ${core_modules} PARENT_SCOPE)
set(app_modules ${app_modules} PARENT_SCOPE)
pkg_check_modules(ORRERY_CORE_LIBS REQUIRED IMPORTED_TARGET ${core_modules})
pkg_check_modules(ORRERY_APP_LIBS REQUIRED IMPORTED_TARGET ${app_modules})

find_path(ORRERY_CGLM_INCLUDE cglm/cglm.h DOC "The folder that holds cglm/" REQUIRED)
find_path(ORRERY_STB_INCLUDE stb_image.h PATH_SUFFIXES stb DOC "The folder of stb" REQUIRED)
include_directories(SYSTEM ${ORRERY_CGLM_INCLUDE} ${ORRERY_STB_INCLUDE})

# What a program needs to use one of the libraries.
function(publish target alias)
    add_library(orrery::${alias} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${alias})
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
    target_compile_features(${target} INTERFACE c_std_11)
    if(UNIX)
        target_link_libraries(${target} PUBLIC m)
    endif()
endfunction()

function(add_engine_library target alias)
    list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.c" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    list(FILTER sources EXCLUDE REGEX "${left_out}")
    add_library(${target} STATIC ${sources})
    publish(${target} ${alias})
    target_include_directories(${target} PRIVATE src)
    target_compile_definitions(${target} PRIVATE
        ORR_WITH_TEXT=$<BOOL:${ORRERY_TEXT}>
        ORR_WITH_SOUND=$<BOOL:${ORRERY_SOUND}>
        ORR_WITH_INSPECTOR=$<AND:$<BOOL:${ORRERY_INSPECTOR}>,$<BOOL:${ORRERY_TEXT}>>)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -Wdouble-promotion)
    endif()
    # The same objects go into the shared library. With nothing able to replace the engine's own
    # functions, calls between them are inlined as they would be in a program.
    set_target_properties(${target} PROPERTIES
        C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
    if(UNIX AND NOT APPLE)
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
endfunction()

add_engine_library(orrery_core core core assets scene collision)
target_link_libraries(orrery_core PRIVATE PkgConfig::ORRERY_CORE_LIBS)

add_engine_library(orrery orrery render audio app)
target_link_libraries(orrery PUBLIC orrery_core PRIVATE PkgConfig::ORRERY_APP_LIBS)
include(${PROJECT_SOURCE_DIR}/cmake/gl.cmake)

if(ORRERY_TEXT)
    find_file(ORRERY_FONT Inter-Regular.otf
              PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/Library/Fonts
              PATH_SUFFIXES opentype/inter inter rsms-inter-fonts DOC "The built-in font"
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    orrery_embed_bytes(orrery_core orr__default_font ${ORRERY_FONT})
endif()
if(ORRERY_SOUND AND WIN32)
    # OpenAL's DLL is loaded at run time, so only its headers are needed.
    find_path(ORRERY_OPENAL_INCLUDE alext.h PATH_SUFFIXES AL DOC "OpenAL Soft's headers" REQUIRED)
    target_include_directories(orrery SYSTEM PRIVATE ${ORRERY_OPENAL_INCLUDE})
elseif(ORRERY_SOUND)
    set(system_libraries -pthread ${CMAKE_DL_LIBS})
    target_link_libraries(orrery_core PRIVATE ${system_libraries})
endif()

# It exports the functions of the public headers alone: by their visibility, or on Windows, where
# there is none, by a version script, which MSVC does not take.
if(ORRERY_SHARED AND NOT MSVC)
    add_library(orrery_shared SHARED $<TARGET_OBJECTS:orrery_core> $<TARGET_OBJECTS:orrery>)
    publish(orrery_shared shared)
    target_link_libraries(orrery_shared PRIVATE
        PkgConfig::ORRERY_CORE_LIBS PkgConfig::ORRERY_APP_LIBS ${system_libraries})
    # Before 1.0, each minor version may change the binary interface.
    set_target_properties(orrery_shared PROPERTIES OUTPUT_NAME orrery VERSION ${PROJECT_VERSION}
        SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    if(NOT APPLE)
        target_link_options(orrery_shared PRIVATE
            LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map
            $<$<BOOL:${WIN32}>:LINKER:--export-all-symbols>)
    endif()
endif()

# On Windows a program's arguments and `fopen` speak UTF-8 only if its manifest asks. A program
# with a manifest of its own sets the property ORRERY_NO_MANIFEST.
if(WIN32)
    set(manifest $<IF:$<BOOL:${MSVC}>,utf8.manifest,utf8.rc>)
    set(is_program $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
    set(wanted $<AND:${is_program},$<NOT:$<BOOL:$<TARGET_PROPERTY:ORRERY_NO_MANIFEST>>>>)
    foreach(target orrery_core orrery_shared)
        if(TARGET ${target})
            target_sources(${target} INTERFACE
                $<BUILD_INTERFACE:$<${wanted}:${PROJECT_SOURCE_DIR}/cmake/${manifest}>>
                $<INSTALL_INTERFACE:$<${wanted}:$<INSTALL_PREFIX>/${CMAKE_INSTALL_LIBDIR}/cmake/orrery/${manifest}>>)
        endif()
    endforeach()
endif()
