// The calls on assets, and on the nodes that show them.
#include "api/values.h"

enum { SIDE = 8 };

static uint8_t pixels[SIDE * SIDE * 4];

static orr_image image(void) {
    return USE(orr_image, IMAGE);
}

/// A missing one shows as a checkerboard.
static orr_image shown_image(void) {
    return PICK(orr_image, IMAGE, NO_HANDLE | FOREIGN, false);
}

static const orr_image *images(orr_image picked) {
    static orr_image list[FEW];
    for (int i = 0; i < FEW; i++) list[i] = picked;
    return REQUIRED(list);
}

static orr_anchor anchor(void) {
    return option(ORR_ANCHOR_BOTTOM_RIGHT + 1);
}

static orr_image_filter filter(void) {
    return option(ORR_FILTER_MIPMAP + 1);
}

static orr_image_desc image_desc(void) {
    memset(pixels, 200, sizeof pixels);
    orr_image_desc desc = {.width = whole(SIDE, SIDE), .height = whole(SIDE, SIDE)};
    desc.pixels = desc.width == SIDE && desc.height == SIDE ? pixels : NULL;
    desc.resolution = number(0.5f, 1);
    desc.filter = filter();
    return desc;
}

static void list_images(void) {
    MAKE(IMAGE, orr_image_open, scene(), REQUIRED((orr_image_desc[]){image_desc()}));
    MAKE(IMAGE, orr_image_load, app(), file(DATA "images/ship.png"));
    MAKE(IMAGE, orr_image_cut, image(), area());
    CALL(orr_image_release, TAKE(orr_image, IMAGE));
    QUIET(NO_HANDLE, orr_image_alive, image());
    CALL(orr_image_cut_grid, image(),
         DESC(orr_grid_desc, whole(2, 3), whole(2, 3), whole(0, 1), whole(0, 1)),
         REQUIRED((orr_image[FEW]){{0}}), length());
    CALL(orr_image_size, image());
    CALL(orr_image_pixel_size, image());
    CALL(orr_image_pivot, image());
    CALL(orr_image_borders, image());
    CALL(orr_image_read, image(), REQUIRED(pixels), SPOIL(OUT_OF_RANGE) < 0 ? sizeof pixels : 1);
    CALL(orr_image_write, image(), area(), REQUIRED(pixels));
    CALL(orr_image_save, image(), file(BINARY_DIR "/../tests/api.png"));
}

static orr_atlas atlas(void) {
    return USE(orr_atlas, ATLAS);
}

static void list_atlases(void) {
    MAKE(ATLAS, orr_atlas_open, scene(),
         DESC(orr_atlas_desc, .path = file(DATA "atlases/aseprite.json"),
              .more_path_count = choice(1), .resolution = number(1, 2), .filter = filter()));
    MAKE(ATLAS, orr_atlas_load, app(), file(DATA "atlases/hash.json"));
    CALL(orr_atlas_release, TAKE(orr_atlas, ATLAS));
    MAKE(IMAGE, orr_atlas_image, atlas(), text("nose"));
    CALL(orr_atlas_image_count, atlas());
    MAKE(IMAGE, orr_atlas_image_at, atlas(), choice(2));
    CALL(orr_atlas_image_name, atlas(), choice(2));
    CALL(orr_atlas_image_duration, atlas(), choice(2));
    CALL(orr_atlas_clip, atlas(), text("s "));
    CALL(orr_atlas_clip_count, atlas());
    CALL(orr_atlas_clip_at, atlas(), choice(1));
    CALL(orr_atlas_clip_name, atlas(), choice(1));
    CALL(orr_atlas_slice, atlas(), text("nose"), choice(2));
    CALL(orr_atlas_slice_count, atlas());
    CALL(orr_atlas_slice_at, atlas(), choice(1), choice(2));
}

static void list_sprites(void) {
    MAKE(SPRITE, orr_sprite_create, parent(),
         MAYBE_DESC(orr_sprite_desc, shown_image(), anchor(), node_desc()));
    CALL(orr_sprite_image, NODE_OF(SPRITE));
    CALL(orr_sprite_set_image, NODE_OF(SPRITE), shown_image());
    CALL(orr_node_anchor, node());
    CALL(orr_node_set_anchor, NODE_OF(SPRITE), stretch());
    MAKE(TILING, orr_tiling_create, parent(),
         MAYBE_DESC(orr_tiling_desc, shown_image(), {amount(40), amount(40)}, point(), stretch(),
                    anchor(), flag(), node_desc()));
    CALL(orr_tiling_set_offset, NODE_OF(TILING), point());
    CALL(orr_tiling_set_tile_scale, NODE_OF(TILING), stretch());
    MAKE(NINE_SLICE, orr_nine_slice_create, parent(),
         MAYBE_DESC(orr_nine_slice_desc, shown_image(), {amount(40), amount(40)},
                    {amount(3), amount(3), amount(3), amount(3)}, anchor(), flag(), node_desc()));
    CALL(orr_panel_set_size, NODE_OF(flag() ? TILING : NINE_SLICE),
         (orr_vec2){amount(40), amount(40)});
    CALL(orr_panel_set_image, NODE_OF(flag() ? TILING : NINE_SLICE), shown_image());
}

static void list_animations(void) {
    MAKE(CLIP, orr_clip_create,
         DESC(orr_clip_desc, images(image()), length(),
              OPTIONAL((float[FEW]){amount(0.05f), 0.01f, 0.01f, 0.01f}), number(30, 90),
              option(ORR_DIRECTION_PING_PONG_REVERSE + 1), whole(0, 2)));
    CALL(orr_clip_destroy, TAKE(orr_clip, CLIP));
    CALL(orr_clip_describe, USE(orr_clip, CLIP));
    MAKE(ANIMATION, orr_animation_create, parent(),
         DESC(orr_animation_desc, USE(orr_clip, CLIP), number(30, 200), whole(-1, 2), flag(), false,
              flag(), on_node, on_node, on_node, NULL, anchor(), node_desc()));
    CALL(orr_animation_set_clip, NODE_OF(flag() ? SPRITE : ANIMATION), USE(orr_clip, CLIP));
    CALL(orr_animation_play, NODE_OF(ANIMATION));
    CALL(orr_animation_stop, NODE_OF(ANIMATION));
    CALL(orr_animation_goto_and_play, NODE_OF(ANIMATION), choice(FEW));
    CALL(orr_animation_goto_and_stop, NODE_OF(ANIMATION), choice(FEW));
    CALL(orr_animation_frame, NODE_OF(ANIMATION));
    CALL(orr_animation_playing, NODE_OF(ANIMATION));
    CALL(orr_animation_set_speed, NODE_OF(ANIMATION), number(-3, 3));
    CALL(orr_animation_set_repeat, NODE_OF(ANIMATION), whole(-1, 3));
}

#define FIGURE NODE_OF(GRAPHICS)
#define STYLE MAYBE_DESC(orr_style, color(), color(), amount(4), option(3), option(3), flag())

static orr_range range(float least, float most) {
    return (orr_range){number(least, most), number(least, most)};
}

/// Huge rates are cut down, as four million particles take seconds to draw in software.
static float rate(void) {
    float asked = amount(99);
    return isfinite(asked) && asked > 99 ? 9999 : asked;
}

static int burst(void) {
    int asked = whole(1, 9);
    return asked > 9 ? 999 : asked;
}

static void list_figures(void) {
    MAKE(GRAPHICS, orr_graphics_create, parent(), OPTIONAL((orr_node_desc[]){node_desc()}));
    CALL(orr_graphics_clear, FIGURE);
    CALL(orr_graphics_line, FIGURE, point(), point(), STYLE);
    CALL(orr_graphics_polyline, FIGURE, points(), length(), STYLE);
    CALL(orr_graphics_polygon, FIGURE, points(), length(), STYLE);
    CALL(orr_graphics_rect, FIGURE, rectangle(), STYLE);
    CALL(orr_graphics_rounded_rect, FIGURE, rectangle(), amount(9), STYLE);
    CALL(orr_graphics_circle, FIGURE, point(), amount(20), STYLE);
    CALL(orr_graphics_ellipse, FIGURE, point(), (orr_vec2){amount(20), amount(20)}, STYLE);
    CALL(orr_graphics_arc, FIGURE, point(), amount(20), number(-7, 7), number(-7, 7), STYLE);
    CALL(orr_graphics_curve, FIGURE, points(), length(), STYLE);
    MAKE(EMITTER, orr_emitter_create, parent(),
         MAYBE_DESC(orr_emitter_desc, shown_image(), rate(), burst(), range(0.01f, 0.1f),
                    range(0, 50), range(0, 6), flag(), range(0, 6), range(0.5f, 1), number(-1, 1),
                    color(), color(), stretch(), point(), amount(2), flag(), flag(), flag(),
                    node_desc()));
    CALL(orr_emitter_set_rate, NODE_OF(EMITTER), rate());
    CALL(orr_emitter_burst, NODE_OF(EMITTER), burst());
    CALL(orr_emitter_count, NODE_OF(EMITTER));
}

static orr_text_desc text_desc(void) {
    return (orr_text_desc){
        maybe_text("Hi 12"),
        MAYBE(orr_font, FONT),
        number(8, 16),
        amount(200),
        number(1, 2),
        number(0, 1),
        option(3),
        anchor(),
        {0},
    };
}

static void list_texts(void) {
    MAKE(FONT, orr_font_open, scene(), DESC(orr_font_desc, .path = file(FONT_FILE)));
    MAKE(FONT, orr_font_load, app(), file(FONT_FILE));
    CALL(orr_font_release, TAKE(orr_font, FONT));
    MAKE(TEXT, orr_text_create, parent(), OPTIONAL((orr_text_desc[]){text_desc()}));
    CALL(orr_text_string, NODE_OF(TEXT));
    CALL(orr_text_set_string, NODE_OF(TEXT), text("a b\nc"));
    CALL(orr_text_printf, NODE_OF(TEXT), REQUIRED("%0*d"), flag() ? 600 : 1, whole(0, 99));
    CALL(orr_text_set_size, NODE_OF(TEXT), number(8, 16));
    CALL(orr_text_set_wrap_width, NODE_OF(TEXT), amount(200));
    CALL(orr_text_measure, scene(), OPTIONAL((orr_text_desc[]){text_desc()}));
}

static orr_cell cell(void) {
    return (orr_cell){whole(0, 1), whole(0, 1)};
}

static orr_tiles_desc tiles_desc(void) {
    static const uint32_t tiles[] = {1, 2, 0, 4 | ORR_TILE_FLIP_X};
    orr_tiles_desc desc = {
        whole(2, 2), whole(2, 2), images(shown_image()), length(), {amount(16), amount(16)},
        NULL,        node_desc()};
    if (desc.columns == 2 && desc.rows == 2) desc.tiles = tiles;
    return desc;
}

static orr_node map_object(void) {
    orr_node map = NODE_OF(MAP);
    if (!orr_node_alive(map) || orr_node_child_count(map) < 2) return map;
    orr_node layer = orr_node_child(map, 1);
    return orr_node_child_count(layer) > 4 ? orr_node_child(layer, 4) : map;
}

static void list_maps(void) {
    MAKE(TILES, orr_tiles_create, parent(), REQUIRED((orr_tiles_desc[]){tiles_desc()}));
    CALL(orr_tiles_area, NODE_OF(TILES));
    CALL(orr_tiles_at, NODE_OF(TILES), cell());
    CALL(orr_tiles_set, NODE_OF(TILES), (orr_cell){choice(2), choice(2)}, (uint32_t)whole(0, FEW));
    CALL(orr_tiles_cell, NODE_OF(TILES), point());
    CALL(orr_tiles_center, NODE_OF(TILES), cell());
    CALL(orr_tiles_class, NODE_OF(TILES), cell());
    CALL(orr_tiles_number, NODE_OF(TILES), cell(), text("a"), 0);
    CALL(orr_tiles_string, NODE_OF(TILES), cell(), text("a"), maybe_text(""));
    MAKE(MAP, orr_map_create, parent(),
         DESC(orr_map_desc, file(DATA "maps/objects.tmj"), filter(), false, flag(), node_desc()));
    CALL(orr_map_describe, node());
    CALL(orr_map_class, node());
    CALL(orr_map_shape, map_object());
    CALL(orr_map_number, node(), text("a.b"), 0);
    CALL(orr_map_string, node(), text("f"), maybe_text(""));
    CALL(orr_map_object, node(), text("o"));
}

void list_content_calls(void) {
    list_images();
    list_atlases();
    list_sprites();
    list_animations();
    list_figures();
    list_texts();
    list_maps();
}
