// What the game draws.
#include "belt/belt.h"
#include "play.h"

static int count_near(picture shot, orr_rect area, uint32_t rgb) {
    int count = 0;
    for (int y = (int)area.y; y < (int)(area.y + area.height); y++) {
        for (int x = (int)area.x; x < (int)(area.x + area.width); x++) {
            uint32_t pixel = picture_pixel(shot, x, y) >> 8;
            int off = 0;
            for (int shift = 0; shift < 24; shift += 8)
                off += abs((int)(pixel >> shift & 255) - (int)(rgb >> shift & 255));
            count += off < 110;
        }
    }
    return count;
}

static void check_draw_calls(int width, int height) {
    struct game *game = open_game(ORR_OUTPUT_OFFSCREEN);
    orr_app_resize(game->app, width, height);
    enter(game, MODE_VOYAGE, STAGE_COUNT);
    struct voyage *voyage = first_of(game, &voyage_kind);
    game->autopilot = true;
    for (int frame = 0; frame < 8; frame++) {
        run_ticks(game, frame == 0 ? 0 : 150);
        if (frame == 6) put_ship(voyage, (orr_vec2){0, 110}, (orr_vec2){0, 0});
        run_ticks(game, 12);
        orr_app_draw(game->app);
        assert_in_range(orr_app_stats(game->app).draw_calls, 1, 5);
    }
    assert_true(voyage->crashes > 0);
}

TEST(a_frame_of_voyage_takes_at_most_five_draw_calls) {
    check_draw_calls(1280, 720);
    check_draw_calls(2560, 1440);
}

TEST(the_belts_ship_wraps_without_a_streak) {
    struct game *game = open_game(ORR_OUTPUT_OFFSCREEN);
    enter(game, MODE_BELT, 1);
    struct belt *belt = first_of(game, &belt_kind);
    const orr_rect lane = {0, 335, 1280, 50};
    run_ticks(game, 30);
    assert_true(count_near(take_picture(game->app), lane, CYAN) > 40);

    belt->flight = (struct flight){.position = {-79, 360}, .velocity = {-240, 0}};
    flight_place(&belt->flight, belt->ship);
    orr_app_advance(game->app, 1.5 * ORR_TICK);
    CHECK_VEC2(orr_node_position(belt->ship), 1360, 360);
    assert_int_equal(count_near(picture_of(orr_app_capture(game->app)), lane, CYAN), 0);
}

TEST(the_hud_keeps_to_the_edges_of_a_window_of_any_shape) {
    static const int SIZES[][2] = {{800, 600}, {2560, 1080}, {500, 900}};
    struct game *game = open_game(ORR_OUTPUT_OFFSCREEN);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        enter(game, (enum mode_id)mode, 1);
        for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
            orr_app_resize(game->app, SIZES[i][0], SIZES[i][1]);
            run_ticks(game, 2);
            orr_vec2 view = orr_app_view_size(game->app);
            orr_rect hints = orr_node_global_bounds(find(game, "key hints"));
            assert_true(hints.x > 0);
            CHECK_NEAR(hints.x + hints.width / 2, view.x / 2, 4);
            CHECK_NEAR(hints.y, view.y - 50, 2);
        }
    }
}
