# The demo: a library, which the tests link too, and a small program.
if(NOT ORRERY_TEXT OR NOT ORRERY_SOUND)
    return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
add_library(game STATIC ${sources})
target_include_directories(game PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(game PUBLIC orrery::orrery PRIVATE PkgConfig::CJSON)
add_dependencies(game demo_assets)

# Headings are set in the logo's typeface. Without its package they use the built-in font.
find_file(ORRERY_HEADING_FONT OldStandard-Bold.ttf PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES truetype/fonts-oldstandard DOC "The demo's font for headings"
          NO_CMAKE_FIND_ROOT_PATH)
if(ORRERY_HEADING_FONT)
    configure_file(${ORRERY_HEADING_FONT} ${PROJECT_BINARY_DIR}/bin/assets/heading.ttf COPYONLY)
    target_compile_definitions(game PRIVATE HEADING_FONT="heading.ttf")
endif()

add_executable(wind-the-sky main.c)
target_link_libraries(wind-the-sky PRIVATE game)
