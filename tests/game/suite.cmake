# The demo's tests. All but the pictures and the window play it with no graphics.
if(NOT TARGET game)
    return()
endif()

add_test_folder(game test_picture game)
# Beside the demo, the tests find its assets as it does.
file(GLOB tests RELATIVE ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/*_test.c)
list(TRANSFORM tests REPLACE "(.*)_test\\.c" "game.\\1")
set_target_properties(${tests} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_executable(game.soak game/programs/soak.c)
target_link_libraries(game.soak PRIVATE game)
add_test(NAME game.soak COMMAND game.soak 240)

add_executable(game.film game/programs/film.c)
target_link_libraries(game.film PRIVATE game)

find_program(XVFB_RUN xvfb-run)
find_program(XDOTOOL xdotool)
add_executable(game.window game/programs/window.c)
target_link_libraries(game.window PRIVATE game_helpers)
if(XVFB_RUN AND XDOTOOL AND NOT WIN32)
    add_test(NAME game.window
             COMMAND ${XVFB_RUN} -a -s "-screen 0 1280x720x24" $<TARGET_FILE:game.window>)
endif()
