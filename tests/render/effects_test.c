// Masks, filters, shaders and drawing into images.
#include "support/picture.h"

static orr_node block(orr_node parent, orr_rect rect, uint32_t rgba) {
    orr_image image = test_image(orr_node_scene(parent), (int)rect.width, (int)rect.height, rgba);
    return orr_sprite_create(
        parent, &(orr_sprite_desc){image, ORR_ANCHOR_TOP_LEFT, {.position = {rect.x, rect.y}}});
}

static orr_image blank(orr_app *app, int width, int height) {
    return orr_image_open(orr_app_scene(app), &(orr_image_desc){.width = width, .height = height});
}

static orr_shader shader_of(orr_app *app, const char *source) {
    return orr_shader_open(app, &(orr_shader_desc){.source = source});
}

TEST(masks_nest_and_cut_bounds_and_picking_too) {
    orr_app *app = test_app(64, 64);
    orr_node outer = orr_container_create(orr_app_world(app), NULL);
    orr_node inner = block(outer, (orr_rect){0, 0, 64, 64}, 0x00FF00FF);
    orr_node mask = block(orr_app_world(app), (orr_rect){20, 20, 40, 40}, 0xFF000080);
    orr_node_set_mask_rect(outer, (orr_rect){10, 10, 20, 30});
    orr_node_set_mask_sprite(inner, mask);
    picture shot = take_picture(app);
    CHECK_PIXEL(shot, 25, 39, 0x008000FF, 1);
    CHECK_PIXEL(shot, 25, 40, 0x000000FF, 0);
    CHECK_PIXEL(shot, 19, 25, 0x000000FF, 0);
    CHECK_PIXEL(shot, 50, 50, 0x000000FF, 0);
    CHECK_RECT(orr_node_global_bounds(outer), 20, 20, 10, 20);
    CHECK_SAME(orr_node_pick(orr_app_root(app), (orr_vec2){25, 25}), inner);
    assert_true(ORR_IS_NULL(orr_node_pick(orr_app_root(app), (orr_vec2){15, 25})));
    assert_true(ORR_IS_NULL(orr_node_pick(orr_app_root(app), (orr_vec2){35, 25})));

    orr_node_destroy(inner);
    CHECK_PIXEL(take_picture(app), 50, 50, 0x800000FF, 1);
}

TEST(a_destroyed_mask_masks_nothing) {
    orr_app *app = test_app(16, 16);
    orr_node node = block(orr_app_world(app), (orr_rect){0, 0, 16, 16}, 0x00FF00FF);
    orr_node mask = block(node, (orr_rect){0, 0, 4, 4}, 0xFFFFFFFF);
    orr_node_set_mask_sprite(node, mask);
    CHECK_PIXEL(take_picture(app), 8, 8, 0x000000FF, 0);
    orr_node_destroy(mask);
    CHECK_PIXEL(take_picture(app), 8, 8, 0x00FF00FF, 0);
}

TEST(a_rectangle_mask_turns_with_its_node_and_keeps_its_blend_mode) {
    orr_app *app = test_app(64, 64);
    orr_app_set_background(app, orr_rgb(0x808080));
    orr_node node = orr_container_create(
        orr_app_world(app), &(orr_node_desc){.position = {32, 32}, .blend = ORR_BLEND_MULTIPLY});
    block(node, (orr_rect){-40, -40, 80, 80}, 0xFF8000FF);
    orr_node_set_mask_rect(node, (orr_rect){-20, -20, 40, 40});
    picture upright = take_picture(app);
    CHECK_PIXEL(upright, 14, 14, 0x804000FF, 1);
    CHECK_PIXEL(upright, 8, 32, 0x808080FF, 0);
    orr_node_set_rotation(node, ORR_PI / 4);
    picture turned = take_picture(app);
    CHECK_PIXEL(turned, 14, 14, 0x808080FF, 0);
    CHECK_PIXEL(turned, 8, 32, 0x804000FF, 1);
}

TEST(a_blur_is_gaussian_at_any_width_and_does_not_fade_at_the_screens_edge) {
    const float sigmas[] = {1.5f, 4, 9, 30};
    orr_app *app = test_app(256, 16);
    orr_node half = block(orr_app_world(app), (orr_rect){-200, -200, 328, 400}, 0xFFFFFFFF);
    for (int i = 0; i < 4; i++) {
        orr_node_set_filter(half, &(orr_filter_desc){.blur = sigmas[i]});
        picture shot = take_picture(app);
        for (int x = 0; x < 256; x++) {
            double wanted = 127.5 * erfc((x + 0.5 - 128) / (sigmas[i] * sqrt(2)));
            CHECK_NEAR(picture_pixel(shot, x, 0) >> 24, wanted, 4);
        }
    }
    orr_node_set_filter(half, NULL);
    CHECK_PIXEL(take_picture(app), 127, 0, 0xFFFFFFFF, 0);
}

TEST(a_shader_sees_its_sprite_from_0_to_1_with_uniforms_and_tint) {
    orr_app *app = test_app(40, 20);
    orr_shader shader = shader_of(
        app,
        "uniform float gain; uniform vec2 shift; uniform vec4 ink;\n"
        "vec4 shade(vec2 uv) {\n"
        "    return vec4((uv + shift) * gain, source(uv).b * source_size.x / 40.0, 1.0) * ink;\n"
        "}\n");
    orr_shader_set_float(shader, "gain", 0.5f);
    orr_shader_set_vec2(shader, "shift", (orr_vec2){0, 1});
    orr_shader_set_color(shader, "ink", orr_rgb(0xFFFFFF));
    orr_node first = block(orr_app_world(app), (orr_rect){0, 0, 20, 20}, 0x0000FFFF);
    orr_node second = orr_sprite_create(
        orr_app_world(app),
        &(orr_sprite_desc){orr_sprite_image(first),
                           .node = {.position = {30, 10}, .tint = orr_rgb(0xFF00FF)}});
    orr_sprite_set_shader(first, shader);
    orr_sprite_set_shader(second, shader);
    picture shot = take_picture(app);
    CHECK_PIXEL(shot, 19, 0, 0x7C8380FF, 1);
    CHECK_PIXEL(shot, 39, 0, 0x7C0080FF, 1);
    assert_int_equal(orr_app_stats(app).draw_calls, 1);

    orr_shader_release(shader);
    CHECK_PIXEL(take_picture(app), 19, 0, 0x0000FFFF, 0);
}

TEST(a_filter_shades_a_subtree_as_one_layer_out_to_its_padding) {
    orr_app *app = test_app(40, 40);
    orr_node group = orr_container_create(orr_app_world(app), NULL);
    block(group, (orr_rect){10, 10, 10, 20}, 0xFF0000FF);
    block(group, (orr_rect){20, 10, 10, 10}, 0x00FF00FF);
    orr_shader shifted =
        shader_of(app, "vec4 shade(vec2 uv) { return source(uv - 5.0 / source_size).gbra; }");
    orr_node_set_filter(group, &(orr_filter_desc){.shader = shifted, .padding = 5});
    picture shot = take_picture(app);
    CHECK_PIXEL(shot, 12, 12, 0x000000FF, 0);
    CHECK_PIXEL(shot, 15, 34, 0x0000FFFF, 1);
    CHECK_PIXEL(shot, 34, 15, 0xFF0000FF, 1);
    CHECK_PIXEL(shot, 34, 34, 0x000000FF, 0);
}

TEST(a_shader_that_fails_to_compile_reports_its_file_and_line) {
    orr_app *app = test_app(8, 8);
    const char source[] = "\xEF\xBB\xBFvec4 shade(vec2 uv) {\r\n\r\n    return nonsense;\r\n}\r\n";
    assert_true(
        ORR_IS_NULL(orr_shader_load(app, test_write("bad.frag", source, sizeof source - 1))));
    CHECK_ERROR("bad.frag: line 3: ");
    assert_true(ORR_IS_NULL(shader_of(app, "float other() { return 1.0; }")));
    CHECK_ERROR("shade");
}

TEST(an_image_that_is_drawn_into_stays_opaque) {
    orr_app *app = test_app(8, 8);
    orr_app_set_background(app, orr_rgb(0xFF0000));
    orr_image target = blank(app, 8, 8);
    orr_node veil = block(orr_app_world(app), (orr_rect){0, 0, 8, 8}, 0xFFFFFF80);
    orr_node_detach(veil);
    assert_true(orr_node_render(veil, target, &(orr_render_desc){.background = orr_rgb(0)}));
    orr_sprite_create(orr_app_world(app),
                      &(orr_sprite_desc){.image = target, .anchor = ORR_ANCHOR_TOP_LEFT});
    CHECK_PIXEL(take_picture(app), 4, 4, 0x808080FF, 1);
    CHECK_PIXEL(picture_of(target), 4, 4, 0x808080FF, 1);
}

TEST(a_minimap_shows_the_world_upright_whatever_the_camera_does) {
    orr_app *app = test_app(32, 32);
    orr_node world = orr_app_world(app);
    block(world, (orr_rect){1000, 0, 100, 100}, 0x00FF00FF);
    orr_node_set_position(world, (orr_vec2){-5000, 77});
    orr_image map = blank(app, 20, 20);
    orr_sprite_create(orr_app_root(app),
                      &(orr_sprite_desc){.image = map, .anchor = ORR_ANCHOR_TOP_LEFT});
    assert_true(orr_node_render(world, map, &(orr_render_desc){.view = {1000, 0, 200, 200}}));
    picture shot = take_picture(app);
    CHECK_PIXEL(shot, 5, 5, 0x00FF00FF, 0);
    CHECK_PIXEL(shot, 5, 15, 0x000000FF, 0);

    assert_true(orr_node_render(world, map,
                                &(orr_render_desc){.view = {900, -100, 200, 200}, .keep = true}));
    orr_image corner = orr_image_cut(map, (orr_area){10, 10, 10, 10});
    picture both = picture_of(map);
    CHECK_PIXEL(both, 5, 5, 0x00FF00FF, 0);
    CHECK_PIXEL(both, 5, 15, 0x00000000, 0);
    CHECK_PIXEL(picture_of(corner), 5, 5, 0x00FF00FF, 0);
    assert_false(orr_node_render(world, corner, NULL));
    CHECK_ERROR("whole image");
}

TEST(a_lone_sprite_is_drawn_into_an_image_with_its_latest_tint) {
    orr_app *app = test_app(8, 8);
    orr_node sprite = block(orr_app_world(app), (orr_rect){0, 0, 8, 8}, 0xFFFFFFFF);
    orr_image target = blank(app, 8, 8);
    orr_app_tick(app);
    assert_true(orr_node_render(sprite, target, NULL));
    orr_node_set_tint(sprite, orr_rgb(0xFF0000));
    assert_true(orr_node_render(sprite, target, NULL));
    CHECK_PIXEL(picture_of(target), 4, 4, 0xFF0000FF, 0);
}

TEST(a_masked_node_keeps_its_blend_mode_with_a_filter_and_when_its_mask_dies) {
    orr_app *app = test_app(8, 8);
    orr_app_set_background(app, orr_rgb(0x808080));
    orr_node mask = block(orr_app_world(app), (orr_rect){0, 0, 8, 8}, 0xFFFFFFFF);
    orr_node node = block(orr_app_world(app), (orr_rect){0, 0, 8, 8}, 0xFF8000FF);
    orr_node_set_blend(node, ORR_BLEND_MULTIPLY);
    orr_node_set_mask_sprite(node, mask);
    orr_node_set_filter(node, &(orr_filter_desc){.blur = 0});
    CHECK_PIXEL(take_picture(app), 4, 4, 0x804000FF, 1);

    orr_node_set_filter(node, NULL);
    orr_app_tick(app);
    CHECK_PIXEL(take_picture(app), 4, 4, 0x804000FF, 1);
    orr_app_tick(app);
    take_picture(app);
    orr_node_destroy(mask);
    CHECK_PIXEL(take_picture(app), 4, 4, 0x804000FF, 1);
}

TEST(a_trimmed_sprite_whose_shader_is_released_shows_none_of_its_neighbours) {
    orr_app *app = test_app(32, 8);
    block(orr_app_world(app), (orr_rect){0, -31, 32, 32}, 0xFF00FFFF);
    orr_image green = test_image(orr_app_scene(app), 8, 8, 0x00FF00FF);
    const char atlas[] = "{\"frames\": {\"a\": {\"frame\": {\"x\":0, \"y\":0, \"w\":8, \"h\":8},"
                         "\"trimmed\": true, \"sourceSize\": {\"w\":24, \"h\":8},"
                         "\"spriteSourceSize\": {\"x\":16, \"y\":0, \"w\":8, \"h\":8}}},"
                         "\"meta\": {\"image\": \"green.png\"}}";
    assert_true(orr_image_save(green, test_path("green.png")));
    orr_atlas art = orr_atlas_load(app, test_write("art.json", atlas, sizeof atlas - 1));
    orr_node sprite =
        orr_sprite_create(orr_app_world(app), &(orr_sprite_desc){.image = orr_atlas_image(art, "a"),
                                                                 .anchor = ORR_ANCHOR_TOP_LEFT});
    picture plain = take_picture(app);
    orr_shader shader = shader_of(app, "vec4 shade(vec2 uv) { return source(uv); }");
    orr_sprite_set_shader(sprite, shader);
    assert_int_equal(picture_differences(plain, take_picture(app), 0), 0);
    orr_shader_release(shader);
    assert_int_equal(picture_differences(plain, take_picture(app), 0), 0);
}

TEST(a_shaders_error_is_reported_rather_than_a_warning_before_it) {
    orr_app *app = test_app(8, 8);
    assert_true(ORR_IS_NULL(shader_of(app, "vec4 shade(vec2 uv) {\n"
                                           "    float unset;\n"
                                           "    float twice = 2.0 * unset;\n"
                                           "    return nonsense;\n"
                                           "}\n")));
    CHECK_ERROR("line 4: ");
}

TEST(a_blurred_world_is_still_culled_but_a_shader_sees_all_of_it) {
    orr_app *app = test_app(32, 32);
    orr_node world = orr_app_world(app);
    orr_image white = test_image(orr_app_scene(app), 16, 64, 0xFFFFFFFF);
    for (int i = 0; i < 5000; i++) {
        orr_vec2 place = {-9 - 16 * (float)i, 16};
        orr_sprite_create(world, &(orr_sprite_desc){.image = white, .node.position = place});
    }
    orr_node_set_filter(world, &(orr_filter_desc){.blur = 4});
    CHECK_PIXEL(take_picture(app), 2, 16, 0x313131FF, 3);
    assert_true(orr_app_stats(app).quads < 100);

    orr_shader width =
        shader_of(app, "vec4 shade(vec2 uv) { return vec4(source_size.x > 80000.0); }");
    orr_node_set_filter(world, &(orr_filter_desc){.shader = width, .padding = 8});
    CHECK_PIXEL(take_picture(app), 2, 16, 0xFFFFFFFF, 0);
}

TEST(enormous_values_are_drawn_somehow_and_leave_nothing_behind) {
    const float values[] = {3e38f, -3e38f, 1e20f, 1e-38f, 0};
    orr_app *app = test_app(16, 16);
    orr_node group = orr_container_create(orr_app_world(app), NULL);
    orr_node mask = block(orr_app_world(app), (orr_rect){0, 0, 12, 12}, 0xFFFFFFFF);
    orr_node sprite = block(group, (orr_rect){4, 4, 8, 8}, 0x00FF00FF);
    for (int i = 0; i < 300; i++) orr_sprite_create(group, &(orr_sprite_desc){.node.z = -1});
    orr_node_set_mask_sprite(sprite, mask);
    picture before = take_picture(app);

    void (*const setters[])(orr_node, orr_vec2) = {orr_node_set_position, orr_node_set_scale,
                                                   orr_node_set_skew, orr_node_set_pivot};
    orr_vec2 (*const getters[])(orr_node) = {orr_node_position, orr_node_scale, orr_node_skew,
                                             orr_node_pivot};
    const orr_node nodes[] = {orr_app_world(app), group, sprite, mask};
    for (int i = 0; i < 4 * 4 * 5; i++) {
        orr_node node = nodes[i % 4];
        int property = i / 4 % 4;
        float value = values[i / 16];
        orr_vec2 usual = getters[property](node);
        setters[property](node, (orr_vec2){value, value});
        orr_node_set_filter(group, i % 19 ? NULL : &(orr_filter_desc){.blur = fabsf(value)});
        take_picture(app);
        orr_node_pick(orr_app_root(app), (orr_vec2){8, 8});
        setters[property](node, usual);
        orr_node_set_filter(group, NULL);
        assert_int_equal(picture_differences(before, take_picture(app), 0), 0);
    }
}
