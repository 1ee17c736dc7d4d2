#include "text/bar_font.h"

#define ALEF "\u05D0"
#define BET "\u05D1"
#define GIMEL "\u05D2"

static orr_node add_bars(orr_app *app, orr_text_desc desc) {
    desc.font = bar_font(orr_app_scene(app));
    desc.size = 16;
    return orr_text_create(orr_app_world(app), &desc);
}

static void check_bars(const char *string, const char *expected) {
    orr_app *app = test_app(160, 16);
    add_bars(app, (orr_text_desc){.text = string});
    char heights[32];
    read_bars(take_picture(app), 12, heights);
    assert_string_equal(heights, expected);
}

typedef struct ink {
    int solid, partial;
    int left, top;
} ink;

static ink ink_of(picture shot) {
    ink found = {.left = shot.width, .top = shot.height};
    for (int i = 0; i < shot.width * shot.height; i++) {
        int red = shot.pixels[4 * i];
        if (red <= 2) continue;
        *(red >= 253 ? &found.solid : &found.partial) += 1;
        if (i % shot.width < found.left) found.left = i % shot.width;
        if (i / shot.width < found.top) found.top = i / shot.width;
    }
    return found;
}

TEST(glyphs_are_drawn_in_order) {
    check_bars("ABC 1-3", "1234B6");
}

TEST(invalid_bytes_and_missing_glyphs_show_the_fonts_mark) {
    check_bars("A\xFF"
               "B\xE2\x82",
               "1C2CC");
    check_bars("AzB😀", "1C2C");
}

TEST(a_font_without_a_mark_gets_a_box) {
    orr_app *app = test_app(64, 64);
    orr_node text = orr_text_create(orr_app_world(app), &(orr_text_desc){"\xFF", .size = 32});
    picture invalid = take_picture(app);
    assert_int_equal(ink_of(invalid).solid, 16 * 24 - 12 * 20);
    orr_text_set_string(text, "地");
    assert_int_equal(picture_differences(invalid, take_picture(app), 0), 0);
}

TEST(right_to_left_words_are_turned_round_and_their_numbers_are_not) {
    check_bars(ALEF BET GIMEL, "987");
    check_bars("A " ALEF BET " " GIMEL " C", "19873");
    check_bars(ALEF " 12-3 " BET " AC", "13845B67");
}

TEST(lines_align_within_the_widest) {
    for (orr_align align = ORR_ALIGN_LEFT; align <= ORR_ALIGN_RIGHT; align++) {
        orr_app *app = test_app(40, 14);
        add_bars(app, (orr_text_desc){.text = "C\nCCC", .align = align});
        assert_int_equal(ink_of(take_picture(app)).left, 1 + 8 * align);
    }
}

TEST(upright_text_lands_on_whole_pixels) {
    orr_app *app = test_app(40, 32);
    orr_node text = add_bars(app, (orr_text_desc){.text = "CC"});
    for (int tenths = 0; tenths < 10; tenths++) {
        orr_node_set_position(text, (orr_vec2){3 + 0.1f * (float)tenths, 0.1f * (float)tenths});
        ink found = ink_of(take_picture(app));
        assert_int_equal(found.solid, 2 * 6 * 3);
        assert_int_equal(found.partial, 0);
        assert_int_equal(found.left, tenths < 5 ? 4 : 5);
    }
}

TEST(text_is_as_sharp_on_a_dense_screen_and_under_zoom_as_at_that_size) {
    orr_text_desc desc = {.text = "Sharp? 42 ¶", .size = 51};
    orr_app *plain = test_app(300, 90);
    orr_text_create(orr_app_world(plain), &desc);
    picture expected = take_picture(plain);
    assert_true(ink_of(expected).solid > 1000);

    desc.size = 17;
    orr_app *dense = test_app_with(&(orr_app_desc){.output = ORR_OUTPUT_OFFSCREEN,
                                                   .width = 100,
                                                   .height = 30,
                                                   .window_width = 300,
                                                   .window_height = 90,
                                                   .background = orr_rgb(0)});
    orr_text_create(orr_app_world(dense), &desc);
    assert_int_equal(picture_differences(expected, take_picture(dense), 2), 0);

    orr_app *zoomed = test_app(300, 90);
    orr_text_create(orr_app_world(zoomed), &desc);
    orr_node_set_scale(orr_app_world(zoomed), (orr_vec2){3, 3});
    assert_int_equal(picture_differences(expected, take_picture(zoomed), 2), 0);
}

TEST(turned_text_keeps_its_ink_and_a_thin_edge) {
    orr_app *app = test_app(256, 256);
    add_bars(app, (orr_text_desc){
                      .text = "3",
                      .anchor = ORR_ANCHOR_CENTER,
                      .node = {.position = {128, 128}, .rotation = 0.5f, .scale = {20, 20}},
                  });
    ink found = ink_of(take_picture(app));
    CHECK_NEAR(found.solid + found.partial / 2.0, 120 * 120, 60);
    assert_true(found.partial < 2 * 4 * 120);
}

TEST(texts_and_sprites_share_a_draw_call) {
    orr_app *app = test_app(200, 200);
    orr_image image = test_image(orr_app_scene(app), 8, 8, 0xFF0000FF);
    for (int i = 0; i < 10; i++) {
        orr_text_create(orr_app_world(app), &(orr_text_desc){"Hi", .size = 10 + (float)i});
        orr_sprite_create(orr_app_world(app), &(orr_sprite_desc){.image = image});
    }
    orr_app_frame(app);
    assert_int_equal(orr_app_stats(app).quads, 30);
    assert_int_equal(orr_app_stats(app).draw_calls, 1);
}

TEST(a_changed_score_looks_like_a_new_one) {
    orr_app *changed = test_app(200, 32);
    orr_node text = orr_text_create(orr_app_root(changed), &(orr_text_desc){.text = "Lap 17/40"});
    take_picture(changed);
    orr_text_printf(text, "Lap %d/%d", 28, 41);
    orr_app *fresh = test_app(200, 32);
    orr_text_create(orr_app_root(fresh), &(orr_text_desc){.text = "Lap 28/41"});
    assert_int_equal(picture_differences(take_picture(changed), take_picture(fresh), 0), 0);
}

TEST(a_score_that_changes_every_tick_allocates_nothing) {
    orr_app *app = test_app(200, 32);
    orr_node text = orr_text_create(orr_app_root(app), NULL);
    size_t warm = 0;
    for (int tick = 0; tick < 400; tick++) {
        if (tick == 200) warm = test_allocations();
        orr_text_printf(text, "Score %d", tick * tick * 7919 % (tick % 3 ? 10000 : 100));
        orr_app_frame(app);
    }
    assert_int_equal(test_allocations(), warm);
}

TEST(a_long_text_draws_only_the_lines_in_view) {
    orr_app *app = test_app(64, 64);
    static char lines[20001];
    for (int i = 0; i < 20000; i++) lines[i] = i % 2 ? '\n' : 'C';
    add_bars(app, (orr_text_desc){.text = lines, .node.position = {0, -80000}});
    assert_int_equal(ink_of(take_picture(app)).solid, 4 * 6 * 3);
    assert_in_range(orr_app_stats(app).quads, 4, 7);
}

static void zoom_in(orr_app *app, float dt) {
    (void)dt;
    float zoom = 1 + (float)(orr_app_ticks(app) < 60 ? orr_app_ticks(app) : 60) / 70;
    orr_node_set_scale(orr_app_world(app), (orr_vec2){zoom, zoom});
}

static orr_app *zooming_app(void) {
    orr_app *app = test_app_with(&(orr_app_desc){
        .output = ORR_OUTPUT_OFFSCREEN, .width = 200, .height = 64, .tick = zoom_in});
    orr_text_create(orr_app_world(app), &(orr_text_desc){.text = "Zooming"});
    return app;
}

TEST(zooming_text_is_rasterised_in_few_steps) {
    orr_app *app = zooming_app();
    int pictures_that_allocated = 0;
    for (int tick = 0; tick < 60; tick++) {
        size_t before = test_allocations();
        orr_app_frame(app);
        pictures_that_allocated += test_allocations() > before;
    }
    assert_in_range(pictures_that_allocated, 2, 8);
}

// The driver's filtering differs by a few levels with where a glyph lies in its page. A glyph
// rasterised for another size differs by tens.
TEST(a_picture_of_a_zoom_does_not_depend_on_the_frame_rate) {
    orr_app *smooth = zooming_app();
    orr_app *choppy = zooming_app();
    for (int tick = 1; tick <= 62; tick++) {
        orr_app_frame(smooth);
        orr_app_tick(choppy);
        if (tick % 31 == 0)
            assert_int_equal(picture_differences(take_picture(smooth), take_picture(choppy), 3), 0);
    }
}

TEST(the_glyph_cache_is_bounded_and_what_it_evicts_comes_back) {
    orr_app *app = test_app(512, 256);
    orr_node text = orr_text_create(orr_app_root(app), &(orr_text_desc){"MW@", .size = 150});
    orr_text_create(orr_app_root(app), &(orr_text_desc){"always shown", .node.position.y = 200});
    orr_node away =
        orr_text_create(orr_app_root(app), &(orr_text_desc){"BRIEF", .node.position.y = 230});
    picture first = take_picture(app);
    orr_node_set_visible(away, false);
    size_t start = test_bytes_held();
    for (int i = 1; i <= 300; i++) {
        orr_text_set_size(text, 150 + (float)i / 8);
        for (int twice = 0; twice < 2; twice++) orr_app_frame(app);
        assert_true(test_bytes_held() < start + (20 << 20));
    }
    assert_in_range(orr_app_stats(app).pages, 1, 3);
    orr_text_set_size(text, 150);
    orr_node_set_visible(away, true);
    assert_int_equal(picture_differences(first, take_picture(app), 1), 0);
}

TEST(text_is_not_culled_while_ink_outside_its_block_is_in_sight) {
    const orr_text_desc texts[] = {
        {"M", .size = 200, .line_height = 0.1f, .node.position = {0, 110}},
        {"MMMM", .size = 60, .letter_spacing = -120, .node.position = {150, 0}},
    };
    for (size_t i = 0; i < 2; i++) {
        orr_app *app = test_app(80, 80);
        orr_text_create(orr_app_world(app), &texts[i]);
        picture alone = take_picture(app);
        assert_true(orr_app_stats(app).quads > 0);

        app = test_app(80, 80);
        orr_text_create(orr_app_world(app), &texts[i]);
        for (int k = 0; k < 8; k++) orr_container_create(orr_app_world(app), NULL);
        orr_app_tick(app);
        assert_int_equal(picture_differences(alone, take_picture(app), 0), 0);
    }
}
