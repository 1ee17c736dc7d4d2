// Plays the game in a real window, with keys that xdotool sends through the X server.
#include "app/desktop.h"
#include "play.h"

static struct game *open_window(void) {
    use_desktop();
    xdotool("mousemove 0 0");
    struct game *game = open_game(ORR_OUTPUT_WINDOW);
    await_focus(game->app);
    return game;
}

static int window_width(void) {
    int width = 0;
    glfwGetFramebufferSize(glfwGetCurrentContext(), &width, NULL);
    return width;
}

TEST(a_player_starts_turns_thrusts_fires_pauses_and_quits) {
    struct game *game = open_window();
    xdotool("key Return");
    RUN_UNTIL(game->app, !game->outing.attract);

    const struct voyage *voyage = first_of(game, &voyage_kind);
    float heading = voyage->flight.heading;
    xdotool("keydown Right");
    RUN_UNTIL(game->app, orr_angle_wrap(voyage->flight.heading - heading) > 0.5f);
    xdotool("keyup Right keydown Up");
    RUN_UNTIL(game->app, orr_node_visible(find(game, "flame")));
    xdotool("keyup Up key space");
    RUN_UNTIL(game->app, first_of(game, &shot_kind) && !orr_node_visible(find(game, "flame")));
    assert_in_range(orr_app_stats(game->app).draw_calls, 1, 5);

    xdotool("key Escape");
    RUN_UNTIL(game->app, strcmp(menu_name(game), "Paused") == 0);
    move_mouse(640, 465);
    xdotool("click 1");
    RUN_UNTIL(game->app, strcmp(menu_name(game), "Title") == 0);
    xdotool("key Up key Return");
    RUN_UNTIL(game->app, !orr_app_frame(game->app));
}

TEST(the_fullscreen_setting_fills_the_monitor_is_remembered_and_goes_back) {
    struct game *game = open_window();
    click(game, "Settings");
    click(game, "Fullscreen");
    RUN_UNTIL(game->app, window_width() == SCREEN_WIDTH);

    game = open_window();
    RUN_UNTIL(game->app, window_width() == SCREEN_WIDTH);
    click(game, "Settings");
    click(game, "Fullscreen");
    RUN_UNTIL(game->app, window_width() == 1280);
}
