// The title, the menus, the on-screen controls, the gamepad, and what is saved.
#include "belt/belt.h"
#include "play.h"

static void press_pad(const struct game *game, orr_key button) {
    orr_pad_inject(game->app, 0, button, 1);
    run_ticks(game, 1);
    orr_pad_inject(game->app, 0, button, 0);
    run_ticks(game, 1);
}

TEST(the_autopilot_flies_behind_the_title_and_one_key_starts_the_voyage) {
    struct game *game = open_game(ORR_OUTPUT_NONE);
    run_ticks(game, 900);
    assert_string_equal(menu_name(game), "Title");
    assert_true(((const struct voyage *)first_of(game, &voyage_kind))->score > 0);
    assert_int_equal(game->settings.best[MODE_VOYAGE], 0);

    tap(game, ORR_KEY_ENTER);
    assert_string_equal(menu_name(game), "");
    assert_string_equal(((const struct voyage *)first_of(game, &voyage_kind))->stage.name,
                        "First Light");
}

TEST(a_choice_made_just_as_the_flight_behind_the_title_ends_is_not_lost) {
    struct game *game = open_game(ORR_OUTPUT_NONE);
    run_ticks(game, 2);
    struct voyage *voyage = first_of(game, &voyage_kind);
    voyage->phase = VOYAGE_WON;
    voyage->phase_seconds = 60;
    tap(game, ORR_KEY_ENTER);
    assert_false(game->outing.attract);
    assert_string_equal(menu_name(game), "");
}

TEST(the_keyboard_reaches_every_mode) {
    struct game *game = open_game(ORR_OUTPUT_NONE);
    for (int mode = MODE_BELT; mode < MODE_COUNT; mode++) {
        for (int i = 0; i <= mode; i++) tap(game, ORR_KEY_DOWN);
        tap(game, ORR_KEY_SPACE);
        assert_int_equal(game->outing.mode, mode);
        tap(game, ORR_KEY_ESCAPE);
        tap(game, ORR_KEY_UP);
        tap(game, ORR_KEY_ENTER);
        assert_string_equal(menu_name(game), "Title");
    }
}

TEST(the_mouse_works_the_menus) {
    struct game *game = open_game(ORR_OUTPUT_NONE);
    click(game, "Stages");
    click(game, "The Hound");
    assert_int_equal(game->outing.stage, 4);
    click(game, "Esc");
    assert_string_equal(menu_name(game), "Paused");
    click(game, "Resume");
    assert_string_equal(menu_name(game), "");
}

TEST(an_on_screen_key_works_as_the_key_does_and_the_click_does_not_steer) {
    struct game *game = open_mode(MODE_SHAFT);
    orr_pointer_inject(game->app, orr_node_global_position(find(game, "↑")));
    hold(game, ORR_MOUSE_LEFT, 20);
    run_ticks(game, 20);
    CHECK_VEC2(orr_node_position(find(game, "ship")), 300, 520 - 110);
}

TEST(an_on_screen_key_is_let_go_when_its_mode_ends) {
    struct game *game = open_mode(MODE_SHAFT);
    orr_pointer_inject(game->app, orr_node_global_position(find(game, "←")));
    hold(game, ORR_MOUSE_LEFT, 5);
    orr_key_inject(game->app, ORR_MOUSE_LEFT, true);
    enter(game, MODE_BELT, 1);
    run_ticks(game, 2);
    assert_false(orr_key_held(game->app, ORR_KEY_LEFT));
}

TEST(the_gamepad_plays_and_back_leaves_the_mode_and_then_the_game) {
    struct game *game = open_game(ORR_OUTPUT_NONE);
    orr_pad_inject_connected(game->app, 0, true);
    press_pad(game, ORR_LEFT_STICK_DOWN);
    press_pad(game, ORR_PAD_DOWN);
    press_pad(game, ORR_PAD_A);
    assert_true(orr_node_visible(find(game, "pad hints")));
    assert_false(orr_node_visible(find(game, "key hints")));

    const struct belt *belt = first_of(game, &belt_kind);
    press_pad(game, ORR_PAD_RIGHT_TRIGGER);
    press_pad(game, ORR_LEFT_STICK_RIGHT);
    press_pad(game, ORR_PAD_X);
    CHECK_VEC2(belt->flight.velocity, 6, 0);
    CHECK_NEAR(belt->flight.heading, 0.05, 1e-5);
    assert_non_null(first_of(game, &shot_kind));
    press_pad(game, ORR_PAD_START);
    assert_string_equal(menu_name(game), "Paused");

    press_pad(game, ORR_PAD_BACK);
    assert_string_equal(menu_name(game), "Title");
    assert_true(orr_app_frame(game->app));
    press_pad(game, ORR_PAD_BACK);
    assert_false(orr_app_frame(game->app));
}

TEST(pause_holds_every_mode_still) {
    struct game *game = open_game(ORR_OUTPUT_NONE);
    orr_scene *scene = orr_app_scene(game->app);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        enter(game, (enum mode_id)mode, 3);
        hold(game, ORR_KEY_SPACE, 40);
        tap(game, ORR_KEY_ESCAPE);
        run_ticks(game, 60);
        uint64_t paused = orr_scene_hash(scene);
        hold(game, ORR_KEY_RIGHT, 60);
        assert_true(orr_scene_hash(scene) == paused);
        tap(game, ORR_KEY_ESCAPE);
        assert_string_equal(menu_name(game), "");
    }
}

TEST(settings_and_best_scores_are_there_the_next_time) {
    struct game *game = open_mode(MODE_BELT);
    ((struct belt *)first_of(game, &belt_kind))->score = 1230;
    run_ticks(game, 1);
    tap(game, ORR_KEY_ESCAPE);
    click(game, "Settings");
    click(game, "Screen shake");
    tap(game, ORR_KEY_UP);
    tap(game, ORR_KEY_UP);
    tap(game, ORR_KEY_LEFT);
    orr_vec2 slider = orr_node_global_position(find(game, "Effects"));
    orr_pointer_inject(game->app, (orr_vec2){slider.x + 30, slider.y});
    tap(game, ORR_MOUSE_LEFT);

    struct settings saved = open_game(ORR_OUTPUT_NONE)->settings;
    assert_false(saved.shake);
    CHECK_NEAR(saved.music, 0.5, 1e-6);
    CHECK_NEAR(saved.effects, 0.2, 1e-6);
    assert_int_equal(saved.best[MODE_BELT], 1230);
}

TEST(a_held_key_runs_a_slider_but_flips_a_switch_once) {
    struct game *game = open_game(ORR_OUTPUT_NONE);
    click(game, "Settings");
    click(game, "Screen shake");
    hold(game, ORR_KEY_RIGHT, 26);
    assert_true(game->settings.shake);
    tap(game, ORR_KEY_UP);
    tap(game, ORR_KEY_UP);
    hold(game, ORR_KEY_LEFT, 60);
    CHECK_NEAR(game->settings.music, 0, 0);
}

TEST(saved_values_out_of_range_are_held_to_it) {
    struct game *game = open_game(ORR_OUTPUT_NONE);
    orr_save_set_number(game->app, "stage", 1e30);
    orr_save_set_number(game->app, "volume.music", -4);
    struct settings saved = settings_load(game->app);
    assert_int_equal(saved.stage, STAGE_COUNT);
    CHECK_NEAR(saved.music, 0, 0);
}

TEST(a_crash_shakes_the_screen_unless_that_is_switched_off) {
    struct game *game = open_game(ORR_OUTPUT_NONE);
    for (int shake = 0; shake < 2; shake++) {
        enter(game, MODE_SHAFT, 1);
        game->settings.shake = shake;
        orr_vec2 still = orr_node_position(orr_app_world(game->app));
        game_react(game, &(struct event){.type = EVENT_CRASHED});
        run_ticks(game, 8);
        assert_int_equal(orr_vec2_distance(still, orr_node_position(orr_app_world(game->app))) > 0,
                         shake);
    }
}

#ifndef _WIN32 // where OpenAL may be missing
static float loudness(const struct game *game, int ticks) {
    float samples[2 * 800], sum = 0;
    for (int tick = 0; tick < ticks; tick++) {
        run_ticks(game, 1);
        assert_true(orr_audio_mix(game->app, samples, 800));
        for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) sum += fabsf(samples[i]);
    }
    return sum / (float)(ticks * 1600);
}

TEST(thrust_is_heard_and_each_lit_planet_adds_a_voice_to_the_music) {
    struct game *game = open_mode(MODE_VOYAGE);
    assert_int_equal(game->audio.voices, 1);
    assert_true(loudness(game, 120) > 0.001f);
    run_ticks(game, 480);
    assert_int_equal(game->audio.voices, 2);

    enter(game, MODE_VOYAGE, 1);
    game->settings.music = 0;
    loudness(game, 180);
    assert_true(loudness(game, 10) < 0.0001f);
    orr_key_inject(game->app, ORR_KEY_UP, true);
    assert_true(loudness(game, 20) > 0.005f);
}
#endif
