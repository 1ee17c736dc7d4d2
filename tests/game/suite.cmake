# The demo's tests. All but the pictures and the window play it with no graphics.
if(NOT TARGET game)
    return()
endif()

add_test_folder(game app_helpers game)
# Beside the demo, the tests find its assets as it does.
get_property(tests DIRECTORY PROPERTY TESTS)
list(FILTER tests INCLUDE REGEX "^game\\.")
set_target_properties(${tests} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(programs film soak)
if(NOT MINGW) # whose C library lacks timespec_get
    list(APPEND programs pace)
endif()
foreach(program IN LISTS programs)
    add_executable(game.${program} game/programs/${program}.c)
    target_link_libraries(game.${program} PRIVATE game)
endforeach()
add_test(NAME game.soak COMMAND game.soak 240)
