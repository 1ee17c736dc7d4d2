// Culling and kept buffers must draw exactly what a plain pass would. Seeded random play is run
// twice: once drawing every frame, and once drawing only the last, with nothing kept and under a
// shader that does nothing, which is the one place where the renderer culls nothing.
#include "support/play.h"

/// The first shows the world, and the others one of the parents each.
static void draw_canvases(const play *game, orr_node world) {
    for (int i = 0; i < game->canvases_drawn; i++) {
        orr_node top = i > 0 && orr_node_alive(game->nodes[i]) ? game->nodes[i] : world;
        orr_node_render(top, game->canvases[i], &(orr_render_desc){.view = {-30, -30, 90, 90}});
    }
}

/// What the play came to.
typedef struct outcome {
    picture shot;
    int quads;
    orr_vec2 picked[64]; ///< The positions of the nodes under a grid of points.
} outcome;

/// Plays some frames of uneven length, and takes a picture between two ticks after the last.
static outcome run(const play *rules, int frames, bool plainly) {
    static play game;
    game = *rules;
    orr_random pace = rules->luck;
    orr_app *app = play_start(&game);
    orr_node root = orr_app_root(app);
    for (int frame = 0; frame < frames; frame++) {
        // At times, more ticks pass between two pictures than the marks of changes remember.
        for (int i = 0; frame % 16 == 7 && i < 12; i++) orr_app_tick(app);
        orr_app_advance(app, orr_random_float(&pace, 0, 2.5f) * ORR_TICK);
        if (frame % 3 == 1) play_tick(app, 0); // the same edits, made between ticks
        int doomed = orr_random_int(&pace, 0, 12);
        if (plainly) continue;
        if (game.short_of_memory) test_fail_allocation((size_t)doomed);
        draw_canvases(&game, orr_app_world(app));
        orr_app_draw(app);
        test_fail_allocation(0);
        if (game.short_of_memory) test_take_errors();
    }
    if (plainly) {
        orr_shader_desc same = {.source = "vec4 shade(vec2 uv) { return source(uv); }"};
        orr_node_set_filter(root, &(orr_filter_desc){.shader = orr_shader_open(app, &same)});
    }
    draw_canvases(&game, orr_app_world(app));
    outcome end = {.shot = picture_of(orr_app_capture(app))};
    end.quads = orr_app_stats(app).quads;
    for (int i = 0; i < 64; i++) {
        orr_node node = orr_node_pick(root, (orr_vec2){(float)(i % 8 * 24), (float)(i * 3)});
        if (!ORR_IS_NULL(node)) end.picked[i] = orr_node_position(node);
    }
    if (plainly && game.content == 0 && game.only != EFFECTS && !game.canvases_drawn)
        assert_int_equal(end.quads, orr_node_draw_order(root, NULL, 0) + 1);
    orr_app_destroy(app);
    return end;
}

/// Gives how many quads the picture took.
static int compare(const play *rules, int frames) {
    outcome kept = run(rules, frames, false);
    outcome plain = run(rules, frames, true);
    // Glyphs are not of one colour, so their place in a page rounds them differently.
    assert_int_equal(picture_differences(kept.shot, plain.shot, rules->lettered ? 3 : 0), 0);
    assert_memory_equal(kept.picked, plain.picked, sizeof kept.picked);
    return kept.quads;
}

TEST(a_large_world_is_culled_without_changing_the_picture) {
    static play rules;
    int culled = 0;
    for (int seed = 1; seed <= 12; seed++) {
        rules = (play){{(uint64_t)seed}, .count = MOST,
                       .spread = 1200,   .flatness = seed % 2 ? 0.95f : 0.2f,
                       .edits = 150,     .only = -1};
        culled += compare(&rules, 2 * seed) < MOST / 5;
    }
    assert_true(culled >= 6);
}

TEST(each_kind_of_change_alone_reaches_the_kept_buffers) {
    static play rules;
    for (int kind = 0; kind < EDIT_KINDS; kind++) {
        rules = (play){{100u + (uint64_t)kind}, .count = 1000, .spread = SIDE,
                       .flatness = 0.7f,        .edits = 3,    .only = kind};
        if (kind == CONTENT) rules.content = 0.5f, rules.edits = 30;
        if (kind == NEW_IMAGE || kind == RELEASE) rules.last_filter = ORR_FILTER_NEAREST;
        compare(&rules, 13);
    }
}

TEST(children_that_leave_and_rejoin_an_index_are_still_found) {
    static play rules;
    static const int kinds[] = {MOVE, SCALE, DESTROY, REPARENT};
    for (int i = 0; i < 4; i++) {
        rules = (play){{300u + (uint64_t)i}, .count = 4000, .spread = 1200,
                       .flatness = 0.9f,     .edits = 60,   .only = kinds[i]};
        compare(&rules, 45);
    }
}

TEST(content_and_canvases_are_kept_without_changing_the_picture) {
    static play rules;
    for (int seed = 1; seed <= 8; seed++) {
        rules = (play){{200u + (uint64_t)seed},
                       .count = 700,
                       .spread = seed % 2 ? SIDE : 700,
                       .flatness = 0.7f,
                       .edits = 12,
                       .only = -1,
                       .content = 0.1f,
                       .lettered = seed > 4,
                       .canvases_drawn = seed + 2,
                       .last_filter = ORR_FILTER_MIPMAP,
                       .short_of_memory = seed % 4 < 2};
        compare(&rules, 10);
    }
}

TEST(a_list_that_is_mended_again_and_again_draws_as_a_new_one_would) {
    static play rules;
    for (int seed = 0; seed < 12; seed++) {
        rules = (play){{400u + (uint64_t)seed},
                       .count = seed % 4 < 2 ? 1200 : 4000,
                       .spread = seed % 4 < 2 ? SIDE : 700,
                       .glides = seed % 4 >= 2,
                       .flatness = seed % 2 ? 0.2f : 0.8f,
                       .edits = 4,
                       .only = seed % 9 == 0 ? REPLACE_RUN : -1,
                       .content = seed % 3 ? 0.15f : 0,
                       .lettered = seed % 9 == 1,
                       .lasting_images = seed % 3 > 0,
                       .rigid = seed % 3 == 2,
                       .short_of_memory = seed % 5 == 3};
        compare(&rules, 30 + seed % 9);
    }
}

TEST(a_warm_frame_allocates_nothing) {
    static play game;
    for (int culled = 0; culled < 2; culled++) {
        game = (play){{4},          .count = 1500, .spread = culled ? 1200 : SIDE, .flatness = 0.7f,
                      .edits = 400, .only = TURN};
        orr_app *app = play_start(&game);
        for (int i = 0; i < 60; i++) orr_app_frame(app);
        size_t before = test_allocations();
        for (int i = 0; i < 30; i++) orr_app_frame(app);
        assert_int_equal(test_allocations(), before);
        orr_app_destroy(app);
    }
}
