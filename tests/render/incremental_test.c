// Culling and kept buffers must draw exactly what a plain pass would. Seeded random play is run
// twice: once drawing every frame, and once drawing only the last, with nothing kept and under a
// shader that does nothing, which is the one place where the renderer culls nothing.
#include "support/picture.h"

enum { SIDE = 192, IMAGES = 4, MOST = 6000 };

typedef struct play {
    orr_random luck;
    orr_image images[IMAGES];
    orr_node nodes[MOST];
    int count;
    float spread;   ///< Of the world.
    float flatness; ///< The share of nodes that go straight under the world.
    int edits;      ///< The most in a tick.
    int only;       ///< The one kind of edit to make; any if negative.
} play;

static float roll(play *game, float least, float most) {
    return orr_random_float(&game->luck, least, most);
}

static orr_vec2 roll_vec2(play *game, float least, float most) {
    float x = roll(game, least, most);
    return (orr_vec2){x, roll(game, least, most)};
}

static orr_node any_parent(play *game, orr_node world) {
    orr_node node = game->nodes[orr_random_int(&game->luck, 0, game->count / 16)];
    return orr_node_alive(node) && roll(game, 0, 1) > game->flatness ? node : world;
}

static void place(play *game, orr_node node, orr_node world) {
    bool top = ORR_SAME(orr_node_parent(node), world);
    orr_node_set_position(node, top ? roll_vec2(game, 0, game->spread) : roll_vec2(game, -25, 25));
}

static orr_node spawn(play *game, orr_node world) {
    orr_sprite_desc desc = {.image = game->images[orr_random_int(&game->luck, 0, IMAGES - 1)]};
    orr_node node = orr_sprite_create(any_parent(game, world), &desc);
    place(game, node, world);
    return node;
}

static void turn_a_run(play *game) {
    enum { RUN = 20 };
    const orr_node *nodes = game->nodes + orr_random_int(&game->luck, 0, game->count - RUN);
    float angles[RUN];
    int count = 0;
    while (count < RUN && orr_node_alive(nodes[count])) angles[count++] = roll(game, -3, 3);
    orr_nodes_set_rotations(nodes, angles, count);
}

/// Releases an image while sprites show it, and gives them one of another size.
static void replace_an_image(play *game, orr_node node) {
    orr_image *image = &game->images[orr_random_int(&game->luck, 0, IMAGES - 1)];
    orr_image_release(*image);
    *image = test_image(orr_node_scene(node), 9, 14, orr_random_bits(&game->luck) | 0xC0);
    for (int i = 0; i < game->count; i++) {
        node = game->nodes[i];
        if (orr_node_alive(node) && ORR_IS_NULL(orr_sprite_image(node)))
            orr_sprite_set_image(node, *image);
    }
}

enum { EDIT_KINDS = 20 };

static void edit(play *game, orr_node node, orr_node world, int kind) {
    orr_node parent = any_parent(game, world);
    switch (kind) {
    case 0: place(game, node, world); break;
    case 1: orr_node_rotate(node, roll(game, -1, 1)); break;
    case 2: orr_node_set_scale(node, roll_vec2(game, -2, 2)); break;
    case 3: orr_node_set_tint(node, orr_rgb(orr_random_bits(&game->luck))); break;
    case 4: orr_node_set_alpha(node, roll(game, 0.5f, 1)); break;
    case 5: orr_node_set_pivot(node, roll_vec2(game, -60, 60)); break;
    case 6: orr_node_set_anchor(node, roll_vec2(game, -3, 3)); break;
    case 7:
        orr_sprite_set_image(node, game->images[orr_random_int(&game->luck, 0, IMAGES - 1)]);
        break;
    case 8:
        orr_node_set_blend(node, (orr_blend)orr_random_int(&game->luck, 0, ORR_BLEND_ADD));
        break;
    case 9: orr_node_set_skew(node, roll_vec2(game, -0.5f, 0.5f)); break;
    case 10: orr_node_set_z(node, (float)orr_random_int(&game->luck, -1, 1)); break;
    case 11: orr_node_set_visible(node, roll(game, 0, 1) < 0.7f); break;
    case 12: orr_node_destroy(node); break;
    case 13: orr_node_set_index(node, 0); break;
    case 14: orr_node_set_sort_by_y(parent, roll(game, 0, 1) < 0.5f); break;
    case 15: orr_node_teleport(node, roll_vec2(game, 0, 100)); break;
    case 16: turn_a_run(game); break;
    case 17: replace_an_image(game, node); break;
    case 18:
        if (!orr_node_is_within(parent, node)) orr_node_reparent(node, parent);
        break;
    default:
        if (!orr_node_is_within(parent, node)) orr_node_add_child(parent, node);
        break;
    }
}

static void tick(orr_app *app, float dt) {
    (void)dt;
    play *game = orr_app_user(app);
    orr_node world = orr_app_world(app);
    for (int i = orr_random_int(&game->luck, 0, game->edits); i > 0; i--) {
        orr_node *node = &game->nodes[orr_random_int(&game->luck, 0, game->count - 1)];
        if (!orr_node_alive(*node)) *node = spawn(game, world);
        int kind = game->only < 0 ? orr_random_int(&game->luck, 0, EDIT_KINDS - 1) : game->only;
        edit(game, *node, world, kind);
    }
    if (game->spread <= SIDE || roll(game, 0, 1) < 0.5f) return;
    float zoom = roll(game, 0, 1) < 0.2f ? SIDE / game->spread : roll(game, 0.5f, 1.5f);
    orr_node_set_position(world, (orr_vec2){SIDE / 2.0f, SIDE / 2.0f});
    orr_node_set_pivot(world, roll_vec2(game, game->spread * 0.3f, game->spread * 0.7f));
    orr_node_set_rotation(world, roll(game, -1, 1));
    orr_node_set_scale(world, (orr_vec2){zoom, zoom});
}

static orr_app *start(play *game) {
    orr_app *app = orr_app_create(&(orr_app_desc){
        .width = SIDE, .height = SIDE, .output = ORR_OUTPUT_OFFSCREEN, .user = game, .tick = tick});
    for (uint32_t i = 0; i < IMAGES; i++) {
        game->images[i] =
            test_image(orr_app_scene(app), 4 + 5 * (int)i, 12, 0x40FF80C0u + i * 0x30D01010u);
    }
    // A backdrop makes a layer over the root the whole screen, and blend as the screen does.
    orr_image black = test_image(orr_app_scene(app), SIDE, SIDE, 0x000000FF);
    orr_sprite_create(orr_app_root(app), &(orr_sprite_desc){black, ORR_ANCHOR_TOP_LEFT, {.z = -1}});
    for (int i = 0; i < game->count; i++) game->nodes[i] = spawn(game, orr_app_world(app));
    return app;
}

/// Plays some frames of uneven length, and takes a picture between two ticks after the last.
static picture run(const play *rules, int frames, bool plainly, int *quads) {
    static play game;
    game = *rules;
    orr_random pace = rules->luck;
    orr_app *app = start(&game);
    for (int frame = 0; frame < frames; frame++) {
        // At times, more ticks pass between two pictures than the marks of changes remember.
        for (int i = 0; frame % 16 == 7 && i < 12; i++) orr_app_tick(app);
        orr_app_advance(app, orr_random_float(&pace, 0, 2.5f) * ORR_TICK);
        if (frame % 3 == 1) tick(app, 0); // the same edits, made between ticks
        if (!plainly) orr_app_draw(app);
    }
    if (plainly) {
        orr_shader_desc same = {.source = "vec4 shade(vec2 uv) { return source(uv); }"};
        orr_filter_desc filter = {.shader = orr_shader_open(app, &same)};
        orr_node_set_filter(orr_app_root(app), &filter);
    }
    picture shot = picture_of(orr_app_capture(app));
    *quads = orr_app_stats(app).quads;
    if (plainly) assert_int_equal(*quads, orr_node_draw_order(orr_app_root(app), NULL, 0) + 1);
    orr_app_destroy(app);
    return shot;
}

/// Gives how many quads the picture took.
static int compare(const play *rules, int frames) {
    int quads, all_quads;
    picture kept = run(rules, frames, false, &quads);
    assert_int_equal(picture_differences(kept, run(rules, frames, true, &all_quads), 0), 0);
    return quads;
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
        rules = (play){{100u + (uint64_t)kind}, .count = 2500, .spread = SIDE,
                       .flatness = 0.7f,        .edits = 3,    .only = kind};
        compare(&rules, 13);
    }
}

TEST(a_warm_frame_allocates_nothing) {
    static play game;
    for (int culled = 0; culled < 2; culled++) {
        game = (play){{4},          .count = 1500, .spread = culled ? 1200 : SIDE, .flatness = 0.7f,
                      .edits = 400, .only = 1};
        orr_app *app = start(&game);
        for (int i = 0; i < 60; i++) orr_app_frame(app);
        size_t before = test_allocations();
        for (int i = 0; i < 30; i++) orr_app_frame(app);
        assert_int_equal(test_allocations(), before);
        orr_app_destroy(app);
    }
}
