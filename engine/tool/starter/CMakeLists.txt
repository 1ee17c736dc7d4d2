# cmake -B build && cmake --build build && ctest --test-dir build && build/@NAME@
cmake_minimum_required(VERSION 3.22)
project(@NAME@ LANGUAGES C)

option(EMBED_ASSETS "Compile the assets into the program" OFF)

# The hint is where the `orrery new` that wrote this file lives. CMAKE_PREFIX_PATH comes before it.
find_package(orrery 0.1 REQUIRED HINTS [[@PREFIX@]])

add_executable(${PROJECT_NAME} main.c)
target_link_libraries(${PROJECT_NAME} PRIVATE orrery::orrery)
if(EMBED_ASSETS)
    orrery_embed_assets(${PROJECT_NAME} assets)
else()
    orrery_copy_assets(${PROJECT_NAME} assets)
endif()

# The autopilot's flight is recorded and then replayed, which fails at the first tick that differs.
enable_testing()
set(headless ${PROJECT_NAME} --headless)
add_test(NAME record COMMAND ${headless} --autopilot --ticks 600 --record flight.replay)
add_test(NAME replay COMMAND ${headless} --replay flight.replay)
set_tests_properties(record PROPERTIES FIXTURES_SETUP flight FAIL_REGULAR_EXPRESSION "orrery: ")
set_tests_properties(replay PROPERTIES FIXTURES_REQUIRED flight)

# A run of your own becomes a test too: build/@NAME@ --record NAME.replay, in this folder.
file(GLOB replays CONFIGURE_DEPENDS *.replay)
foreach(replay IN LISTS replays)
    get_filename_component(name ${replay} NAME)
    add_test(NAME ${name} COMMAND ${headless} --replay ${replay})
endforeach()
