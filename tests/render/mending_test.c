// One edit at a time, in a scene that has been drawn before. Most are checked against the picture
// of the same scene when it was never drawn.
#include "support/picture.h"

enum { SIDE = 48, FAR = 500 };

typedef struct stage {
    orr_app *app;
    orr_scene *scene;
    orr_node world, a, b;
    orr_image red, blue;
} stage;

typedef void action(stage *s);

static orr_node put(orr_node parent, orr_image image, float x, float y) {
    return orr_sprite_create(parent, &(orr_sprite_desc){image, .node.position = {x, y}});
}

/// Clear sprites in view make mending cheaper than a new list. More out of it have the list culled.
static stage set_up(action *build, bool culled) {
    stage s = {.app = test_app(SIDE, SIDE)};
    s.scene = orr_app_scene(s.app);
    s.world = orr_app_world(s.app);
    s.red = test_image(s.scene, 16, 16, 0xFF0000FF);
    s.blue = test_image(s.scene, 16, 16, 0x0000FFFF);
    orr_image clear = test_image(s.scene, 1, 1, 0);
    for (int i = 0; i < 200; i++) put(orr_app_root(s.app), clear, 9, 9);
    for (int i = 0; culled && i < 2000; i++) put(s.world, clear, (float)i, -FAR);
    build(&s);
    return s;
}

static picture settle(const stage *s) {
    for (int i = 0; i < 3; i++) orr_app_draw(s->app);
    return take_picture(s->app);
}

static void check(action *build, action *edit) {
    for (int culled = 0; culled < 2; culled++) {
        stage kept = set_up(build, culled);
        orr_app_tick(kept.app);
        orr_app_tick(kept.app);
        picture before = settle(&kept);
        edit(&kept);
        picture after = take_picture(kept.app);
        stage fresh = set_up(build, culled);
        edit(&fresh);
        assert_true(picture_differences(before, after, 8) > 0);
        assert_int_equal(picture_differences(after, take_picture(fresh.app), 0), 0);
    }
}

/// Red lies lower than blue, and behind it.
static void pair(stage *s) {
    orr_node parent = orr_container_create(s->world, NULL);
    s->a = put(parent, s->red, 20, 24);
    put(parent, s->red, 14, 14);
    s->b = put(parent, s->blue, 24, 20);
}

static void swap(stage *s) {
    orr_node_swap(s->a, s->b);
}

static void sort(stage *s) {
    orr_node_set_sort_by_y(orr_node_parent(s->a), true);
}

static void detach(stage *s) {
    orr_node_detach(s->a);
}

static void clear_and_refill(stage *s) {
    orr_scene_clear(s->scene);
    put(s->world, s->blue, 9, 9);
}

TEST(swapping_sorting_detaching_and_clearing_show) {
    check(pair, swap);
    check(pair, sort);
    check(pair, detach);
    check(pair, clear_and_refill);
}

/// The first is a container, which is drawn by its child.
static void sorted_family(stage *s) {
    pair(s);
    orr_node parent = orr_node_parent(s->a);
    orr_node_destroy(s->a);
    s->a = orr_container_create(parent, &(orr_node_desc){.position = {20, 24}});
    put(s->a, s->red, 0, 0);
    sort(s);
}

static void rise(stage *s) {
    orr_node_set_position(s->a, (orr_vec2){20, 18});
}

static void skew(stage *s) {
    orr_node_set_skew(s->a, (orr_vec2){0.5f, 0});
}

TEST(a_container_is_sorted_again_when_it_moves_and_takes_its_first_skew) {
    check(sorted_family, rise);
    check(sorted_family, skew);
}

TEST(containers_that_are_moved_by_one_call_after_a_rest_show_it) {
    orr_app *app = test_app(SIDE, SIDE);
    orr_image red = test_image(orr_app_scene(app), 4, 4, 0xFF0000FF);
    orr_node nodes[2];
    for (int i = 0; i < 2; i++) nodes[i] = orr_container_create(orr_app_world(app), NULL);
    for (int i = 0; i < 2; i++) put(nodes[i], red, 0, 0);
    for (int x = 8; x < SIDE; x += 8) {
        orr_nodes_set_positions(nodes, (orr_vec2[]){{(float)x, 8}, {(float)x, 16}}, 2);
        CHECK_PIXEL(take_picture(app), x, 16, 0xFF0000FF, 0);
        orr_app_tick(app);
        orr_app_draw(app);
    }
}

static void mask(stage *s) {
    orr_node_set_mask_sprite(s->a, s->b);
}

/// The mask has a child, and so a group, before it masks anything.
static void pair_with_a_child(stage *s) {
    pair(s);
    put(s->b, s->blue, 12, 12);
}

static void masked(stage *s) {
    pair(s);
    mask(s);
}

static void unmask(stage *s) {
    orr_node_clear_mask(s->a);
}

static void destroy_a(stage *s) {
    orr_node_destroy(s->a);
}

static void masked_and_multiplied(stage *s) {
    masked(s);
    orr_app_set_background(s->app, orr_rgb(0x808080));
    orr_node_set_blend(s->a, ORR_BLEND_MULTIPLY);
}

static void destroy_b(stage *s) {
    orr_node_destroy(s->b);
}

TEST(a_sprite_is_drawn_only_while_it_masks_nothing) {
    check(pair_with_a_child, mask);
    check(masked, unmask);
    check(masked, destroy_a);
    check(masked_and_multiplied, destroy_b);
}

static void figure(stage *s) {
    s->a = orr_graphics_create(s->world, NULL);
    orr_graphics_rect(s->a, (orr_rect){8, 8, 32, 32}, NULL);
}

static void erase(stage *s) {
    orr_graphics_clear(s->a);
}

static void repaint(stage *s) {
    erase(s);
    orr_graphics_rect(s->a, (orr_rect){8, 8, 32, 32}, &(orr_style){.fill = orr_rgb(0xFF0000)});
}

TEST(figures_that_are_cleared_or_replaced_within_the_same_bounds_show_it) {
    check(figure, erase);
    check(figure, repaint);
}

static void panel(stage *s) {
    s->a = orr_nine_slice_create(
        s->world, &(orr_nine_slice_desc){s->red, {30, 30}, .node.position = {24, 24}});
}

static void reskin(stage *s) {
    orr_panel_set_image(s->a, s->blue);
}

TEST(a_nine_slice_shows_another_image_of_the_same_size) {
    check(panel, reskin);
}

#if WITH_TEXT
static void label(stage *s) {
    s->a = orr_text_create(s->world, &(orr_text_desc){"11", .size = 12, .node.position = {24, 24}});
}

static void anchor(stage *s) {
    orr_node_set_anchor(s->a, (orr_vec2){1, 1});
}

TEST(text_follows_its_anchor) {
    check(label, anchor);
}

static void draw_the_world(orr_node node, void *data) {
    (void)node;
    const stage *s = *(stage **)data;
    orr_node_render(s->world, s->blue, NULL);
}

TEST(a_picture_from_a_destroy_callback_does_not_measure_text_that_has_just_gone) {
    static const orr_kind witness = {"witness", sizeof(stage *), .destroy = draw_the_world};
    stage s = set_up(label, true);
    orr_node parent = orr_container_create(s.world, NULL);
    orr_node_add_child(parent, s.a);
    orr_node_set_position(s.a, (orr_vec2){0, 0});
    for (int i = 0; i < 4; i++) s.b = put(parent, s.red, 8, 8);
    orr_node_add_data(s.b, &witness, &(stage *){&s});
    for (int i = 0; i < 3; i++) orr_node_render(s.world, s.blue, NULL);
    CHECK_PIXEL(picture_of(s.blue), 8, 8, 0xFF0000FF, 0);
    orr_text_set_string(s.a, "longer");
    orr_node_destroy(parent);
    CHECK_PIXEL(picture_of(s.blue), 8, 8, 0, 0);
}
#endif

#if WITH_MAPS
static void tiles(stage *s) {
    enum { CELLS = 30 };
    uint32_t ids[CELLS * CELLS];
    for (uint32_t i = 0; i < CELLS * CELLS; i++) ids[i] = 1 + (i % 7 < 3);
    s->a = orr_tiles_create(
        s->world, &(orr_tiles_desc){CELLS, CELLS, (orr_image[]){s->red, s->blue}, 2, .tiles = ids});
    orr_node_set_scale(s->a, (orr_vec2){1.0f / 64, 1.0f / 64});
}

static void enlarge(stage *s) {
    orr_node_set_scale(s->a, (orr_vec2){1.0f / 16, 1.0f / 16});
}

TEST(tiles_that_were_too_small_to_draw_one_by_one_are_all_drawn_once_they_grow) {
    check(tiles, enlarge);
}
#endif

static void small_sprite_just_out_of_sight(stage *s) {
    s->red = test_image(s->scene, 1, 1, 0xFF0000FF);
    put(s->world, s->red, -6, 20);
}

static void release(stage *s) {
    orr_image_release(s->red);
}

TEST(a_sprite_comes_into_sight_when_a_larger_picture_stands_in_for_its_image) {
    check(small_sprite_just_out_of_sight, release);
}

#if WITH_MAPS
static void one_tile(stage *s) {
    s->red = test_image(s->scene, 1, 1, 0xFF0000FF);
    orr_tiles_create(s->world, &(orr_tiles_desc){1, 1, &s->red, 1, .node.scale = {32, 32},
                                                 .tiles = (const uint32_t[]){1}});
}

TEST(a_tile_shows_all_of_the_picture_that_stands_in_for_its_image) {
    check(one_tile, release);
}
#endif

/// An edit of the root has the list written anew, here with the same slots in the same order.
static void replace_and_relist(stage *s) {
    orr_node parent = orr_node_parent(s->b);
    destroy_b(s);
    put(parent, s->blue, 36, 36);
    orr_node_set_visible(orr_app_root(s->app), false);
    orr_node_set_visible(orr_app_root(s->app), true);
}

TEST(a_sprite_in_the_slot_of_another_has_its_own_position_in_a_new_list) {
    check(pair, replace_and_relist);
}

static void sprite_far_away(stage *s) {
    s->a = put(s->world, s->red, FAR, FAR);
}

/// A search for another picture takes the sprite into the index, within the screen's known view.
static void arrive_while_another_picture_is_drawn(stage *s) {
    orr_node_set_position(s->a, (orr_vec2){20, 20});
    for (int i = 0; i < 3; i++) orr_node_render(s->world, s->blue, NULL);
}

TEST(a_sprite_that_comes_to_rest_in_view_between_two_pictures_is_found) {
    check(sprite_far_away, arrive_while_another_picture_is_drawn);
}

TEST(a_child_that_is_added_out_of_sight_is_found_when_the_view_reaches_it) {
    stage s = set_up(pair, true);
    orr_node parent = orr_node_parent(s.a);
    put(parent, s.red, 9, 9);
    settle(&s);
    put(parent, s.blue, FAR, 20);
    orr_app_draw(s.app);
    orr_node_set_position(s.world, (orr_vec2){20 - FAR, 0});
    CHECK_PIXEL(take_picture(s.app), 20, 20, 0x0000FFFF, 0);
}

TEST(what_the_view_has_left_behind_is_soon_no_longer_drawn) {
    stage s = set_up(pair, true);
    orr_image clear = test_image(s.scene, 1, 1, 0);
    for (int i = 0; i < 1000; i++) put(s.world, clear, (float)i, 9);
    for (int i = 0; i < 500; i++) {
        orr_node_set_position(s.world, (orr_vec2){-(float)i, 0});
        orr_app_draw(s.app);
    }
    assert_in_range(orr_app_stats(s.app).quads, 200 + SIDE, 200 + 3 * SIDE);
}

TEST(a_world_is_culled_again_soon_after_a_time_in_which_it_could_not_be) {
    enum { CHAIN = 2000 };
    stage s = set_up(pair, false);
    // A node with few children is never searched.
    orr_node first = put(s.world, s.red, 9, 0);
    orr_node last = first;
    for (int i = 0; i < CHAIN; i++) last = put(last, s.red, 9, 0);
    orr_app_tick(s.app);
    for (int i = 0; i < 20; i++) orr_app_draw(s.app);
    assert_true(orr_app_stats(s.app).quads > CHAIN);
    for (int i = 0; i < 4; i++) put(first, s.red, 0, 0);
    orr_node_set_position(orr_node_child(first, 0), (orr_vec2){FAR, 0});
    orr_app_tick(s.app);
    for (int i = 0; i < 40; i++) orr_app_draw(s.app);
    assert_true(orr_app_stats(s.app).quads < 300);
}

static void add_collider(orr_node node, float radius) {
    orr_shape circle = orr_shape_circle((orr_vec2){0, 0}, radius);
    orr_collider_create(node, &(orr_collider_desc){.shape = circle});
}

static void colliders_shown(stage *s) {
    pair(s);
    add_collider(s->a, 4);
    orr_scene_show_colliders(s->scene, true);
}

static void cover_the_scene(stage *s) {
    put(orr_app_root(s->app), test_image(s->scene, SIDE, SIDE, 0x404040FF), 24, 24);
    orr_app_tick(s->app);
}

static void show_another_collider(stage *s) {
    add_collider(s->b, 6);
    orr_app_tick(s->app);
}

TEST(the_view_of_the_colliders_stays_over_the_scene) {
    check(colliders_shown, cover_the_scene);
    check(colliders_shown, show_another_collider);
}

TEST(a_node_in_the_slot_of_another_is_drawn_into_an_image_as_itself) {
    stage s = set_up(pair, false);
    orr_image target = test_image(s.scene, 4, 4, 0);
    for (int i = 0; i < 30; i++) {
        orr_node top = orr_container_create(s.world, NULL);
        put(top, i % 3 ? s.red : s.blue, 0, 0);
        orr_node_render(top, target, NULL);
        CHECK_PIXEL(picture_of(target), 1, 1, i % 3 ? 0xFF0000FF : 0x0000FFFF, 0);
        orr_node_destroy(top);
    }
}
