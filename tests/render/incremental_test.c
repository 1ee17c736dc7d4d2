// Culling and kept buffers must draw exactly what a plain pass would. Seeded random play is run
// twice: once drawing every frame, and once drawing only the last, with nothing kept and under a
// shader that does nothing, which is the one place where the renderer culls nothing.
#include "support/picture.h"

enum { SIDE = 192, IMAGES = 4, MOST = 6000, CANVASES = 10, CANVAS_SIDE = 16 };

typedef struct play {
    orr_random luck;
    orr_image images[IMAGES];
    orr_image canvases[CANVASES];
    orr_shader shader;
    orr_node nodes[MOST];
    int count;
    float spread;   ///< Of the world.
    float flatness; ///< The share of nodes that go straight under the world.
    int edits;      ///< The most in a tick.
    int only;       ///< The one kind of edit to make; any if negative.
    float content;  ///< The share of nodes that are not sprites. With any, there are effects too.
    int canvases_drawn;
    orr_image_filter last_filter; ///< Of those that images get. Each has pages of its own.
    bool short_of_memory;         ///< An allocation fails in some of the pictures before the last.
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

static orr_image *any_image(play *game) {
    return &game->images[orr_random_int(&game->luck, 0, IMAGES - 1)];
}

/// No figures: they keep their outlines while the zoom changes little, so their past shows.
static orr_node make_content(play *game, orr_node parent, orr_image image) {
    orr_vec2 size = roll_vec2(game, 5, 40);
    switch (orr_random_int(&game->luck, 0, 5)) {
    case 0: return orr_tiling_create(parent, &(orr_tiling_desc){image, .size = size});
    case 1: return orr_nine_slice_create(parent, &(orr_nine_slice_desc){image, .size = size});
#if WITH_TEXT
    case 2: return orr_text_create(parent, &(orr_text_desc){"jW", .size = size.x});
#endif
    case 3: return orr_emitter_create(parent, &(orr_emitter_desc){image, 20, .speed = {9, 90}});
#if WITH_MAPS
    case 4:
        return orr_tiles_create(parent,
                                &(orr_tiles_desc){3, 2, game->images, IMAGES,
                                                  .tiles = (const uint32_t[]){1, 0, 2, 3, 4, 1}});
#endif
    default: return orr_container_create(parent, NULL);
    }
}

static orr_node spawn(play *game, orr_node world) {
    orr_image image = *any_image(game);
    orr_node parent = any_parent(game, world);
    orr_node node = roll(game, 0, 1) < game->content
                        ? make_content(game, parent, image)
                        : orr_sprite_create(parent, &(orr_sprite_desc){image, .node.name = "s"});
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

static bool is_sprite(orr_node node) {
    return orr_node_alive(node) && orr_node_name(node)[0] == 's';
}

/// Fills an image with one colour; given a null one, it makes a new one.
static orr_image paint_image(play *game, orr_scene *scene, orr_image image) {
    enum { LONGEST = 24 };
    static uint32_t pixels[LONGEST * LONGEST];
    uint32_t color = orr_random_bits(&game->luck);
    uint8_t rgba[] = {(uint8_t)color, (uint8_t)(color >> 8), (uint8_t)(color >> 16),
                      color >> 31 ? 255 : 192};
    for (int i = 0; i < LONGEST * LONGEST; i++) memcpy(&pixels[i], rgba, sizeof rgba);
    if (ORR_IS_NULL(image)) {
        orr_image_desc desc = {.width = orr_random_int(&game->luck, 4, LONGEST), .height = 20};
        desc.filter = (orr_image_filter)orr_random_int(&game->luck, 0, (int)game->last_filter);
        image = orr_image_open(scene, &desc);
    }
    orr_vec2 size = orr_image_pixel_size(image);
    orr_image_write(image, (orr_area){0, 0, (int)size.x, (int)size.y}, pixels);
    return image;
}

/// Releases an image while sprites show it, and gives them one of another size.
static void replace_an_image(play *game, orr_scene *scene) {
    orr_image *image = any_image(game);
    orr_image_release(*image);
    *image = paint_image(game, scene, (orr_image){0});
    for (int i = 0; i < game->count; i++) {
        orr_node node = game->nodes[i];
        if (is_sprite(node) && ORR_IS_NULL(orr_sprite_image(node)))
            orr_sprite_set_image(node, *image);
    }
}

/// Shows a large image in place of the last, so that pages grow and start again.
static void waste_a_page(play *game, orr_scene *scene) {
    orr_node sprite = orr_node_child(orr_scene_root(scene), 2);
    orr_image_release(orr_sprite_image(sprite));
    orr_sprite_set_image(sprite, test_image(scene, 2040, 70, orr_random_bits(&game->luck)));
}

static void change_an_effect(play *game, orr_node node) {
    orr_node other = game->nodes[orr_random_int(&game->luck, 0, game->count - 1)];
    switch (orr_random_int(&game->luck, 0, 5)) {
    case 0: orr_node_set_mask_rect(node, (orr_rect){-9, -9, 30, 20}); break;
    case 1:
        if (is_sprite(other) && !ORR_SAME(other, node)) orr_node_set_mask_sprite(node, other);
        break;
    case 2: orr_node_set_filter(node, &(orr_filter_desc){.shader = game->shader}); break;
    case 3:
        if (is_sprite(node)) orr_sprite_set_shader(node, game->shader);
        break;
    default: orr_node_clear_mask(node); orr_node_set_filter(node, NULL);
    }
}

enum { EDIT_KINDS = 24, EFFECTS = EDIT_KINDS - 1 };

static void edit(play *game, orr_node node, orr_node world, int kind) {
    orr_scene *scene = orr_node_scene(node);
    orr_node parent = any_parent(game, world);
    switch (kind) {
    case 0: place(game, node, world); break;
    case 1: orr_node_rotate(node, roll(game, -1, 1)); break;
    case 2: orr_node_set_scale(node, roll_vec2(game, -2, 2)); break;
    case 3: orr_node_set_tint(node, orr_rgb(orr_random_bits(&game->luck))); break;
    case 4: orr_node_set_alpha(node, roll(game, 0.5f, 1)); break;
    case 5: orr_node_set_pivot(node, roll_vec2(game, -60, 60)); break;
    case 6:
        if (is_sprite(node)) orr_node_set_anchor(node, roll_vec2(game, -3, 3));
        break;
    case 7:
        if (is_sprite(node)) orr_sprite_set_image(node, *any_image(game));
        break;
    case 8:
        orr_node_set_blend(node, (orr_blend)orr_random_int(&game->luck, 0, ORR_BLEND_SCREEN));
        break;
    case 9: orr_node_set_skew(node, roll_vec2(game, -0.5f, 0.5f)); break;
    case 10: orr_node_set_z(node, (float)orr_random_int(&game->luck, -1, 1)); break;
    case 11: orr_node_set_visible(node, roll(game, 0, 1) < 0.7f); break;
    case 12: orr_node_destroy(node); break;
    case 13: orr_node_set_index(node, 0); break;
    case 14: orr_node_set_sort_by_y(parent, roll(game, 0, 1) < 0.5f); break;
    case 15: orr_node_teleport(node, roll_vec2(game, 0, 100)); break;
    case 16: turn_a_run(game); break;
    case 17: replace_an_image(game, scene); break;
    case 18: paint_image(game, scene, *any_image(game)); break;
    case EFFECTS: change_an_effect(game, node); break;
    case 20:
        if (roll(game, 0, (float)game->edits) < 3) waste_a_page(game, scene);
        break;
    case 21: orr_node_set_blend(world, (orr_blend)orr_random_int(&game->luck, 0, 4)); break;
    case 19:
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
        int kind = orr_random_int(&game->luck, 0, game->content > 0 ? EFFECTS : EFFECTS - 1);
        edit(game, *node, world, game->only < 0 ? kind : game->only);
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
    orr_scene *scene = orr_app_scene(app);
    for (int i = 0; i < IMAGES; i++) game->images[i] = paint_image(game, scene, (orr_image){0});
    game->shader = orr_shader_open(
        app, &(orr_shader_desc){.source = "vec4 shade(vec2 uv) { return source(uv).gbra; }"});
    // A backdrop makes a layer over the root the whole screen, and blend as the screen does.
    orr_sprite_desc desc = {
        test_image(scene, SIDE, SIDE, 0x405060FF), ORR_ANCHOR_TOP_LEFT, {.z = -1}};
    orr_sprite_create(orr_app_root(app), &desc);
    desc = (orr_sprite_desc){test_image(scene, 1, 1, 0), ORR_ANCHOR_BOTTOM_RIGHT,
                             .node.position = {9, 9}};
    orr_sprite_create(orr_app_root(app), &desc);
    for (int i = 0; i < game->canvases_drawn; i++) {
        desc.image = game->canvases[i] = test_image(scene, CANVAS_SIDE, CANVAS_SIDE, 0);
        desc.node.position = (orr_vec2){(float)(i + 1) * CANVAS_SIDE, SIDE};
        orr_sprite_create(orr_app_root(app), &desc);
    }
    for (int i = 0; i < game->count; i++) game->nodes[i] = spawn(game, orr_app_world(app));
    return app;
}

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
    orr_app *app = start(&game);
    orr_node root = orr_app_root(app);
    for (int frame = 0; frame < frames; frame++) {
        // At times, more ticks pass between two pictures than the marks of changes remember.
        for (int i = 0; frame % 16 == 7 && i < 12; i++) orr_app_tick(app);
        orr_app_advance(app, orr_random_float(&pace, 0, 2.5f) * ORR_TICK);
        if (frame % 3 == 1) tick(app, 0); // the same edits, made between ticks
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
    assert_int_equal(picture_differences(kept.shot, plain.shot, rules->content > 0 ? 3 : 0), 0);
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
        if (kind == 7 || kind == 17) rules.last_filter = ORR_FILTER_NEAREST;
        compare(&rules, 13);
    }
}

TEST(children_that_leave_and_rejoin_an_index_are_still_found) {
    static play rules;
    static const int kinds[] = {0, 2, 12, 19};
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
                       .canvases_drawn = seed + 2,
                       .last_filter = ORR_FILTER_MIPMAP,
                       .short_of_memory = seed % 4 < 2};
        compare(&rules, 10);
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
