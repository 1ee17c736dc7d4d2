#include "support/picture.h"

enum { WIDTH = 800, HEIGHT = 600, PANEL_LEFT = WIDTH - 380, FIRST_ROW = 188, ROW = 20 };

#define OUTLINE 0x5AC8FAFF
#define CHOSEN 0x1D4A66FF
#define BLACK 0x000000FF

static orr_app *app_with(orr_app_desc desc) {
    desc.output = ORR_OUTPUT_OFFSCREEN;
    desc.width = WIDTH;
    desc.height = HEIGHT;
    desc.background = orr_rgb(0);
    return test_app_with(&desc);
}

static void tap(orr_app *app, orr_key key) {
    orr_key_inject(app, key, true);
    orr_key_inject(app, key, false);
    orr_app_frame(app);
}

static void click(orr_app *app, float x, float y) {
    orr_pointer_inject(app, (orr_vec2){x, y});
    tap(app, ORR_MOUSE_LEFT);
}

static picture look(orr_app *app) {
    orr_image image = orr_app_capture(app);
    picture shot = picture_of(image);
    orr_image_release(image);
    return shot;
}

// A red square of 20, centred.
static orr_node add_square(orr_node parent, float x, float y) {
    orr_image image = test_image(orr_node_scene(parent), 20, 20, 0xFF0000FF);
    return orr_sprite_create(parent, &(orr_sprite_desc){.image = image, .node.position = {x, y}});
}

static bool is_outlined(orr_app *app, int x, int y) {
    return picture_pixel(look(app), x + 10, y) == OUTLINE;
}

TEST(f12_opens_and_closes_the_panel_and_the_game_never_sees_it) {
    orr_app *app = app_with((orr_app_desc){0});
    picture closed = look(app);
    tap(app, ORR_KEY_F12);
    assert_false(orr_key_pressed(app, ORR_KEY_F12) || orr_key_released(app, ORR_KEY_F12));
    assert_int_equal(picture_differences(closed, look(app), 0), 380 * HEIGHT);
    assert_int_equal(picture_differences(closed, take_picture(app), 0), 0);
    tap(app, ORR_KEY_F12);
    assert_int_equal(picture_differences(closed, look(app), 0), 0);
}

TEST(the_panel_moves_to_the_other_side) {
    orr_app *app = app_with((orr_app_desc){0});
    add_square(orr_app_world(app), 700, 300);
    tap(app, ORR_KEY_F12);
    tap(app, ORR_KEY_F6);
    click(app, 700, 300);
    assert_true(is_outlined(app, 700, 300));
    CHECK_PIXEL(look(app), 200, FIRST_ROW + 2 * ROW, CHOSEN, 0);
}

TEST(it_survives_failed_allocations) {
    orr_app *app = app_with((orr_app_desc){0});
    add_square(orr_app_world(app), 100, 100);
    orr_app_frame(app);
    size_t nth = 0;
    do {
        nth += 1 + nth / 8;
        test_fail_allocation(nth);
        tap(app, ORR_KEY_F12);
        click(app, 100, 100);
        test_fail_allocation(0);
        orr_app_frame(app);
        if (picture_pixel(look(app), WIDTH - 2, 2) != BLACK) tap(app, ORR_KEY_F12);
    } while (test_take_errors());
    assert_true(nth > 10);
    tap(app, ORR_KEY_F12);
    assert_true(is_outlined(app, 100, 100));
}

TEST(a_game_without_the_inspector_gets_the_key) {
    orr_app *app = app_with((orr_app_desc){.no_inspector = true});
    tap(app, ORR_KEY_F12);
    assert_true(orr_key_pressed(app, ORR_KEY_F12));
    CHECK_PIXEL(look(app), WIDTH - 2, 2, BLACK, 0);
}

TEST(its_other_keys_are_the_games_while_it_is_closed) {
    orr_app *app = app_with((orr_app_desc){0});
    orr_key_inject(app, ORR_KEY_F9, true);
    tap(app, ORR_KEY_F12);
    assert_true(orr_key_held(app, ORR_KEY_F9));
    orr_key_inject(app, ORR_KEY_F9, false);
    tap(app, ORR_KEY_SPACE);
    assert_true(orr_key_released(app, ORR_KEY_F9) && orr_key_pressed(app, ORR_KEY_SPACE));
}

TEST(pause_holds_the_ticks_and_a_step_runs_one) {
    orr_app *app = app_with((orr_app_desc){0});
    tap(app, ORR_KEY_F12);
    tap(app, ORR_KEY_F9);
    tap(app, ORR_KEY_SPACE);
    assert_int_equal(orr_app_ticks(app), 1);
    tap(app, ORR_KEY_F10);
    orr_app_frame(app);
    assert_int_equal(orr_app_ticks(app), 2);
    assert_true(orr_key_pressed(app, ORR_KEY_SPACE));

    click(app, WIDTH - 60, 55);
    orr_app_frame(app);
    assert_int_equal(orr_app_ticks(app), 3);
    tap(app, ORR_KEY_F12);
    assert_int_equal(orr_app_ticks(app), 4);
}

TEST(a_click_selects_the_node_under_it_until_picking_is_off) {
    orr_app *app = app_with((orr_app_desc){0});
    orr_node_set_position(orr_app_world(app), (orr_vec2){-1000, 0});
    orr_node square = add_square(orr_app_world(app), 1100, 100);
    add_square(orr_app_world(app), 1200, 100);
    tap(app, ORR_KEY_F12);
    click(app, 100, 100);
    assert_false(orr_key_pressed(app, ORR_MOUSE_LEFT));
    assert_true(is_outlined(app, 100, 100));
    CHECK_PIXEL(look(app), PANEL_LEFT + 200, FIRST_ROW + 2 * ROW, CHOSEN, 0);

    tap(app, ORR_KEY_F7);
    click(app, 200, 100);
    assert_true(orr_key_pressed(app, ORR_MOUSE_LEFT));
    assert_false(is_outlined(app, 200, 100));
    orr_node_destroy(square);
    assert_false(is_outlined(app, 100, 100));
}

TEST(rows_open_scroll_and_select) {
    orr_app *app = app_with((orr_app_desc){0});
    orr_node group = orr_container_create(orr_app_world(app), NULL);
    for (int y = 20; y < 300; y += 30)
        for (int x = 20; x < 300; x += 30) add_square(group, (float)x, (float)y);
    tap(app, ORR_KEY_F12);
    click(app, PANEL_LEFT + 42, FIRST_ROW + 2 * ROW);
    click(app, PANEL_LEFT + 200, FIRST_ROW + 4 * ROW);
    assert_true(is_outlined(app, 50, 20));

    orr_pointer_inject_wheel(app, (orr_vec2){0, -4});
    click(app, PANEL_LEFT + 200, FIRST_ROW + 4 * ROW);
    assert_true(orr_pointer_wheel(app).y == 0);
    assert_true(is_outlined(app, 110, 50));

    orr_pointer_inject_wheel(app, (orr_vec2){0, -1000});
    click(app, PANEL_LEFT + 200, FIRST_ROW + 10 * ROW);
    assert_true(is_outlined(app, 290, 290));
}

TEST(colliders_show_until_it_closes) {
    orr_app *app = app_with((orr_app_desc){0});
    orr_collider_create(orr_app_world(app),
                        &(orr_collider_desc){.shape = orr_shape_circle((orr_vec2){99, 99}, 50)});
    picture plain = take_picture(app);
    tap(app, ORR_KEY_F12);
    tap(app, ORR_KEY_F8);
    assert_true(picture_differences(plain, take_picture(app), 0) > 300);
    tap(app, ORR_KEY_F12);
    assert_int_equal(picture_differences(plain, take_picture(app), 0), 0);
}

TEST(the_panel_keeps_its_size_in_a_game_with_large_pixels) {
    orr_app *app = test_app_with(&(orr_app_desc){.output = ORR_OUTPUT_OFFSCREEN,
                                                 .width = 200,
                                                 .height = 150,
                                                 .window_width = WIDTH,
                                                 .window_height = HEIGHT});
    picture closed = look(app);
    tap(app, ORR_KEY_F12);
    assert_int_equal(picture_differences(closed, look(app), 0), 380 * HEIGHT);
}

static void on_contact(const orr_contact *contact, void *user) {
    (void)user;
    if (orr_node_alive(contact->self) &&
        orr_random_int(orr_scene_random(orr_node_scene(contact->self)), 0, 1))
        orr_node_destroy(contact->self);
}

static void churn(orr_app *app, float dt) {
    (void)dt;
    orr_scene *scene = orr_app_scene(app);
    orr_random *random = orr_scene_random(scene);
    if (orr_app_ticks(app) % 70 == 69) orr_scene_clear(scene);
    orr_node parent = orr_app_world(app);
    for (int depth = 0; depth < 3; depth++) {
        parent =
            add_square(parent, orr_random_float(random, 0, 120), orr_random_float(random, 0, 120));
        orr_collider_create(parent, &(orr_collider_desc){.on_begin = on_contact});
    }
    orr_text_create(
        parent,
        &(orr_text_desc){
            .text = "a name\nthat is far too long for its row: é é é é é é é é é é é é é é é"});
}

TEST(whatever_is_done_in_it_the_game_runs_the_same) {
    orr_app *inspected = app_with((orr_app_desc){.tick = churn});
    orr_app *plain = test_app_with(&(orr_app_desc){.output = ORR_OUTPUT_NONE, .tick = churn});
    orr_random random = {5};
    tap(inspected, ORR_KEY_F12);
    for (int round = 0; round < 200; round++) {
        static const orr_key keys[] = {ORR_KEY_F8, ORR_KEY_F9, ORR_KEY_F10};
        if (round % 50 == 48 || round % 50 == 49) tap(inspected, ORR_KEY_F12);
        if (round % 7 == 0) tap(inspected, keys[orr_random_int(&random, 0, 2)]);
        if (round % 5 == 0)
            orr_pointer_inject_wheel(inspected, (orr_vec2){0, orr_random_float(&random, -5, 5)});
        click(inspected, orr_random_float(&random, 0, WIDTH), orr_random_float(&random, 0, 400));

        while (orr_app_ticks(plain) < orr_app_ticks(inspected)) orr_app_tick(plain);
        orr_scene *a = orr_app_scene(inspected);
        orr_scene *b = orr_app_scene(plain);
        assert_int_equal(orr_scene_hash(a), orr_scene_hash(b));
        assert_int_equal(orr_scene_node_count(a), orr_scene_node_count(b));
    }
    assert_true(orr_app_ticks(plain) > 70);
}

TEST(a_run_recorded_under_it_replays_and_can_be_stepped) {
    const char *path = test_path("run.replay");
    orr_app *recorded = orr_app_create(&(orr_app_desc){.output = ORR_OUTPUT_OFFSCREEN,
                                                       .width = WIDTH,
                                                       .height = HEIGHT,
                                                       .tick = churn,
                                                       .record = path});
    tap(recorded, ORR_KEY_F12);
    tap(recorded, ORR_KEY_F8);
    for (int i = 0; i < 8; i++) click(recorded, 60, 20 * (float)i);
    uint64_t hash = orr_scene_hash(orr_app_scene(recorded));
    orr_app_destroy(recorded);

    orr_app *replayed = app_with((orr_app_desc){.tick = churn, .replay = path});
    tap(replayed, ORR_KEY_F12);
    tap(replayed, ORR_KEY_F9);
    for (int tick = 2; tick <= 10; tick++) {
        tap(replayed, ORR_KEY_F10);
        assert_int_equal(orr_app_ticks(replayed), tick);
        assert_int_equal(orr_key_any_pressed(replayed), ORR_KEY_NONE);
    }
    assert_int_equal(orr_scene_hash(orr_app_scene(replayed)), hash);
}

TEST(closed_it_allocates_nothing) {
    orr_app *app = app_with((orr_app_desc){0});
    orr_image_load(app, SOURCE_DIR "/assets/ship.png");
    orr_app_frame(app);
    size_t before = test_allocations();
    for (int i = 0; i < 40; i++) orr_app_frame(app);
    assert_int_equal(test_allocations(), before);
}
