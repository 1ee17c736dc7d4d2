#include "support/play.h"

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

/// A node's name says what it is.
static orr_node make_content(play *game, orr_node parent, orr_image image) {
    orr_vec2 size = roll_vec2(game, 5, 40);
    int kind = orr_random_int(&game->luck, 0, 6);
    if (kind == 0)
        return orr_tiling_create(parent,
                                 &(orr_tiling_desc){image, .size = size, .node.name = "panel"});
    if (kind == 1)
        return orr_nine_slice_create(
            parent, &(orr_nine_slice_desc){image, .size = size, .node.name = "panel"});
    if (kind == 2)
        return orr_emitter_create(
            parent, &(orr_emitter_desc){image, 20, .speed = {9, 90}, .node.name = "emitter"});
    if (kind == 3 && game->rigid) {
        orr_node figures = orr_graphics_create(parent, &(orr_node_desc){.name = "figures"});
        orr_graphics_circle(figures, size, 9, NULL);
        return figures;
    }
#if WITH_TEXT
    if (kind == 4 && game->lettered)
        return orr_text_create(parent, &(orr_text_desc){"jW", .size = size.x, .node.name = "text"});
#endif
#if WITH_MAPS
    if (kind == 5) {
        return orr_tiles_create(parent,
                                &(orr_tiles_desc){3, 2, game->images, IMAGES,
                                                  .tiles = (const uint32_t[]){1, 0, 2, 3, 4, 1},
                                                  .node.name = "map"});
    }
#endif
    return orr_container_create(parent, NULL);
}

static void change_content(play *game, orr_node node) {
    int choice = orr_random_int(&game->luck, 0, 4);
    orr_vec2 size = roll_vec2(game, 0, 40);
    char kind = orr_node_name(node)[0];
    if (kind == 'p' && choice < 3) orr_panel_set_size(node, size);
    if (kind == 'p' && choice == 3) orr_panel_set_image(node, *any_image(game));
    if (kind == 'p' && choice == 4) orr_node_set_anchor(node, roll_vec2(game, 0, 1));
    if (kind == 'e') orr_emitter_burst(node, choice * choice * 20);
    if (kind == 'f' && choice < 2) orr_graphics_clear(node);
    if (kind == 'f' && choice > 0) orr_graphics_line(node, size, roll_vec2(game, 0, 9), NULL);
#if WITH_TEXT
    if (kind == 't') orr_text_printf(node, "%.*f", choice, (double)size.x);
#endif
#if WITH_MAPS
    if (kind == 'm') orr_tiles_set(node, (orr_cell){choice % 3, choice % 2}, (uint32_t)size.x % 5);
#endif
}

static orr_node spawn(play *game, orr_node parent, orr_node world) {
    orr_image image = *any_image(game);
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

/// Replaces nodes that were made one after another by as many in one place of the draw order.
static void replace_a_run(play *game, orr_node parent, orr_node world) {
    enum { RUN = 12 };
    orr_node *nodes = game->nodes + orr_random_int(&game->luck, game->count / 8, game->count - RUN);
    for (int i = 0; i < RUN; i++) {
        if (orr_node_alive(nodes[i])) orr_node_destroy(nodes[i]);
        nodes[i] = spawn(game, orr_node_alive(parent) ? parent : world, world);
    }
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

static void edit(play *game, orr_node node, orr_node world, int kind) {
    orr_scene *scene = orr_node_scene(node);
    orr_node parent = any_parent(game, world);
    if (game->rigid && (kind == SCALE || kind == SKEW)) kind = CONTENT;
    if (game->lasting_images && kind == RELEASE) kind = CONTENT;
    switch (kind) {
    case MOVE: place(game, node, world); break;
    case TURN: orr_node_rotate(node, roll(game, -1, 1)); break;
    case SCALE: orr_node_set_scale(node, roll_vec2(game, -2, 2)); break;
    case 3: orr_node_set_tint(node, orr_rgb(orr_random_bits(&game->luck))); break;
    case 4: orr_node_set_alpha(node, roll(game, 0.5f, 1)); break;
    case 5: orr_node_set_pivot(node, roll_vec2(game, -60, 60)); break;
    case 6:
        if (is_sprite(node)) orr_node_set_anchor(node, roll_vec2(game, -3, 3));
        break;
    case NEW_IMAGE:
        if (is_sprite(node)) orr_sprite_set_image(node, *any_image(game));
        break;
    case 8:
        orr_node_set_blend(node, (orr_blend)orr_random_int(&game->luck, 0, ORR_BLEND_SCREEN));
        break;
    case SKEW: orr_node_set_skew(node, roll_vec2(game, -0.5f, 0.5f)); break;
    case 10: orr_node_set_z(node, (float)orr_random_int(&game->luck, -1, 1)); break;
    case 11: orr_node_set_visible(node, roll(game, 0, 1) < 0.7f); break;
    case DESTROY: orr_node_destroy(node); break;
    case 13: orr_node_set_index(node, 0); break;
    case 14: orr_node_set_sort_by_y(parent, roll(game, 0, 1) < 0.5f); break;
    case 15: orr_node_teleport(node, roll_vec2(game, 0, 100)); break;
    case 16: turn_a_run(game); break;
    case RELEASE: replace_an_image(game, scene); break;
    case 18: paint_image(game, scene, *any_image(game)); break;
    case REPLACE_RUN: replace_a_run(game, parent, world); break;
    case CONTENT: change_content(game, node); break;
    case SWAP: orr_node_swap(node, orr_node_child(orr_node_parent(node), 0)); break;
    case EFFECTS: change_an_effect(game, node); break;
    case 20:
        if (roll(game, 0, (float)game->edits) < 3) waste_a_page(game, scene);
        break;
    case 21: orr_node_set_blend(world, (orr_blend)orr_random_int(&game->luck, 0, 4)); break;
    case REPARENT:
        if (!orr_node_is_within(parent, node)) orr_node_reparent(node, parent);
        break;
    default:
        if (!orr_node_is_within(parent, node)) orr_node_add_child(parent, node);
        break;
    }
}

static void glide(play *game, orr_node world) {
    orr_vec2 step = orr_vec2_polar(roll(game, 0, 2), 5);
    orr_node_set_position(world, (orr_vec2){SIDE / 2.0f, SIDE / 2.0f});
    orr_node_set_pivot(world, orr_vec2_add(orr_node_pivot(world), step));
    orr_node_rotate(world, roll(game, 0, 0.03f));
    if (!game->rigid)
        orr_node_set_scale(world, orr_vec2_scale(orr_node_scale(world), roll(game, 0.98f, 1.02f)));
}

void play_tick(orr_app *app, float dt) {
    (void)dt;
    play *game = orr_app_user(app);
    orr_node world = orr_app_world(app);
    for (int i = orr_random_int(&game->luck, 0, game->edits); i > 0; i--) {
        orr_node *node = &game->nodes[orr_random_int(&game->luck, 0, game->count - 1)];
        if (!orr_node_alive(*node)) *node = spawn(game, any_parent(game, world), world);
        int kind = orr_random_int(&game->luck, 0, game->content > 0 ? EFFECTS : EFFECTS - 1);
        edit(game, *node, world, game->only < 0 ? kind : game->only);
    }
    if (game->glides) glide(game, world);
    if (game->glides || game->spread <= SIDE || roll(game, 0, 1) < 0.5f) return;
    float zoom = roll(game, 0, 1) < 0.2f ? SIDE / game->spread : roll(game, 0.5f, 1.5f);
    if (game->rigid) zoom = 1;
    orr_node_set_position(world, (orr_vec2){SIDE / 2.0f, SIDE / 2.0f});
    orr_node_set_pivot(world, roll_vec2(game, game->spread * 0.3f, game->spread * 0.7f));
    orr_node_set_rotation(world, roll(game, -1, 1));
    orr_node_set_scale(world, (orr_vec2){zoom, zoom});
}

orr_app *play_start(play *game) {
    orr_app *app = orr_app_create(&(orr_app_desc){.width = SIDE,
                                                  .height = SIDE,
                                                  .output = ORR_OUTPUT_OFFSCREEN,
                                                  .user = game,
                                                  .tick = play_tick});
    orr_scene *scene = orr_app_scene(app);
    orr_node world = orr_app_world(app);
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
    for (int i = 0; i < game->count; i++)
        game->nodes[i] = spawn(game, any_parent(game, world), world);
    return app;
}
