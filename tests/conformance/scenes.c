// Pictures, against those that PixiJS drew.
#include "conformance.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The reference's own tolerance for llvmpipe, its stricter one.
enum { MOST_PIXELS_OFF = 32, MOST_DIFFERENCE = 3 };

static orr_image open_texture(orr_scene *scene, const char *folder, const cJSON *texture) {
    orr_image_filter filter =
        strcmp(string(texture, "filter"), "nearest") == 0 ? ORR_FILTER_NEAREST : ORR_FILTER_LINEAR;
    const char *key = member(texture, "atlas") ? "atlas" : "image";
    path file = make_path("%s/scenes/%s", folder, string(texture, key));
    if (!member(texture, "atlas")) {
        return orr_image_open(scene, &(orr_image_desc){.path = file.text, .filter = filter});
    }
    orr_atlas atlas = orr_atlas_open(scene, &(orr_atlas_desc){.path = file.text, .filter = filter});
    return orr_atlas_image(atlas, string(texture, "frame"));
}

static orr_blend blend_of(const char *name) {
    static const char *const names[] = {[ORR_BLEND_NORMAL] = "normal",
                                        [ORR_BLEND_ADD] = "add",
                                        [ORR_BLEND_MULTIPLY] = "multiply",
                                        [ORR_BLEND_SCREEN] = "screen"};
    for (int blend = ORR_BLEND_NORMAL; blend <= ORR_BLEND_SCREEN; blend++) {
        if (strcmp(name, names[blend]) == 0) return (orr_blend)blend;
    }
    return ORR_BLEND_INHERIT;
}

static orr_node create_drawn(orr_node parent, const cJSON *json, orr_image image,
                             orr_node_desc desc) {
    const orr_vec2 zero = {0, 0};
    const char *type = string(json, "type");
    orr_vec2 size = vec2_of(member(json, "size"), zero);
    if (strcmp(type, "tiling") == 0) {
        return orr_tiling_create(
            parent, &(orr_tiling_desc){image, size, vec2_of(member(json, "tilePosition"), zero),
                                       vec2_of(member(json, "tileScale"), zero), .node = desc});
    }
    if (strcmp(type, "nineslice") == 0) {
        orr_rect edges = rect_of(member(json, "borders"));
        orr_borders borders = {edges.x, edges.y, edges.width, edges.height};
        return orr_nine_slice_create(parent,
                                     &(orr_nine_slice_desc){image, size, borders, .node = desc});
    }
    return orr_sprite_create(parent, &(orr_sprite_desc){image, .node = desc});
}

static void build(orr_app *app, const char *folder, const cJSON *scene) {
    const cJSON *list = member(scene, "nodes");
    orr_node *nodes = calloc((size_t)cJSON_GetArraySize(list) + 1, sizeof *nodes);
    int count = 0;
    const cJSON *json;
    cJSON_ArrayForEach (json, list) {
        int parent_id = (int)number(json, "parent", -1);
        orr_node parent = parent_id < 0 ? orr_app_world(app) : nodes[parent_id];
        orr_node_desc desc = pixi_node_desc(json);
        desc.blend = blend_of(string(json, "blendMode"));
        orr_node node;
        if (member(json, "texture")) {
            const cJSON *texture = member(member(scene, "textures"), string(json, "texture"));
            node =
                create_drawn(parent, json, open_texture(orr_app_scene(app), folder, texture), desc);
            orr_node_set_anchor(node, vec2_of(member(json, "anchor"), (orr_vec2){0, 0}));
        } else {
            node = orr_container_create(parent, &desc);
        }
        apply_z(node, number(json, "zIndex", 0),
                flag(cJSON_GetArrayItem(list, parent_id), "sortableChildren", false));
        if (member(json, "maskRect"))
            orr_node_set_mask_rect(node, rect_of(member(json, "maskRect")));
        nodes[count++] = node;
    }
    for (int id = 0; id < count; id++) {
        int mask = (int)number(cJSON_GetArrayItem(list, id), "maskSprite", -1);
        if (mask >= 0) orr_node_set_mask_sprite(nodes[id], nodes[mask]);
    }
    free(nodes);
}

static void compare(orr_image actual, orr_image wanted) {
    orr_vec2 size = orr_image_pixel_size(actual);
    size_t bytes = (size_t)size.x * (size_t)size.y * 4;
    uint8_t *pixels = malloc(2 * bytes + 1);
    bool read =
        orr_image_read(actual, pixels, bytes) && orr_image_read(wanted, pixels + bytes, bytes);
    int off = 0;
    for (size_t i = 0; read && i < bytes; i += 4) {
        bool differs = false;
        for (size_t j = i; j < i + 4; j++)
            differs |= abs(pixels[j] - pixels[bytes + j]) > MOST_DIFFERENCE;
        off += differs;
    }
    expect(read, "%s", orr_error_last());
    expect(off <= MOST_PIXELS_OFF, "%d pixels are off by more than %d", off, MOST_DIFFERENCE);
    free(pixels);
}

static void run_scene(const char *folder, const char *name) {
    cJSON *scene = load_json(make_path("%s/scenes/%s.json", folder, name));
    if (!scene) return;
    begin_case(name);
    orr_app *app = orr_app_create(&(orr_app_desc){
        .width = (int)number(scene, "width", 0),
        .height = (int)number(scene, "height", 0),
        .background = orr_rgb((uint32_t)number(scene, "background", 0)),
        .output = ORR_OUTPUT_OFFSCREEN,
    });
    if (expect(app != NULL, "%s", orr_error_last())) {
        build(app, folder, scene);
        orr_image picture = orr_app_screenshot(app);
        compare(picture, orr_image_load(app, make_path("%s/scenes/%s.png", folder, name).text));
        const char *keep = getenv("ORRERY_TEST_PICTURES");
        if (keep) orr_image_save(picture, make_path("%s/%s.png", keep, name).text);
    }
    orr_app_destroy(app);
    cJSON_Delete(scene);
}

CONFORMANCE(scenes) {
    cJSON *index = load_json(make_path("%s/scenes/index.json", folder));
    const cJSON *name;
    cJSON_ArrayForEach (name, member(index, "scenes")) run_scene(folder, name->valuestring);
    cJSON_Delete(index);
}
