// Plays the game in a real window, with keys that xdotool sends through the X server.
#include "../play.h"

/// Far more than any step takes; it only keeps a failure from hanging.
enum { PATIENCE = 600 };

#define UNTIL(condition)                                                                           \
    for (int frames = 0; !(condition); frames++) {                                                 \
        assert_true(frames < PATIENCE);                                                            \
        assert_true(orr_app_frame(game->app));                                                     \
    }

#define XDOTOOL(arguments) assert_int_equal(system("xdotool " arguments), 0)

TEST(a_player_starts_turns_thrusts_fires_pauses_and_quits) {
    struct game *game = open_game(ORR_OUTPUT_WINDOW);
    assert_true(orr_app_frame(game->app));
    XDOTOOL("search --sync --onlyvisible --name 'Wind the Sky' windowfocus --sync");
    XDOTOOL("key Return");
    UNTIL(!game->outing.attract);

    const struct voyage *voyage = first_of(game, &voyage_kind);
    float heading = voyage->flight.heading;
    XDOTOOL("keydown Right");
    UNTIL(orr_angle_wrap(voyage->flight.heading - heading) > 0.5f);
    XDOTOOL("keyup Right keydown Up");
    UNTIL(orr_node_visible(find(game, "flame")));
    XDOTOOL("keyup Up key space");
    UNTIL(first_of(game, &shot_kind) && !orr_node_visible(find(game, "flame")));
    assert_in_range(orr_app_stats(game->app).draw_calls, 1, 5);

    XDOTOOL("key Escape");
    UNTIL(strcmp(menu_name(game), "Paused") == 0);
    XDOTOOL("mousemove 640 465 click 1");
    UNTIL(strcmp(menu_name(game), "Title") == 0);
    XDOTOOL("key Up key Return");
    for (int frames = 0; orr_app_frame(game->app); frames++) assert_true(frames < PATIENCE);
}
