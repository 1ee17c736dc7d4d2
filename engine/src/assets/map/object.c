// Objects: those of a layer, those of templates, and the collision shapes of a tile.
#include "assets/map/reader.h"
#include "assets/map/shape.h"

#include <string.h>

typedef enum figure { RECTANGLE, ELLIPSE, CAPSULE, POINT, POLYGON, POLYLINE } figure;

/// An object as the file gives it. An instance starts from its template's.
typedef struct orr__object_form {
    orr__map_object object;
    figure figure;
    orr_vec2 *points;
    int count;
} form;

/// Leaves out repeated points, which a double click in Tiled makes and a collider would refuse.
static void read_points(orr__map_reader *reader, const cJSON *list, form *read) {
    orr_vec2 *points =
        orr__map_alloc(reader, list, (size_t)cJSON_GetArraySize(list), sizeof *points);
    if (!points) return;
    int count = 0;
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        points[count] = orr__map_read_vec2(reader, item, "x", "y", (orr_vec2){NAN, NAN});
        count += count == 0 || !orr__same_point(points[count], points[count - 1]);
    }
    if (read->figure == POLYGON && count > 1)
        count -= orr__same_point(points[0], points[count - 1]);
    read->points = points;
    read->count = count;
}

static void read_figure(orr__map_reader *reader, const cJSON *source, form *read) {
    static const char *const keys[] = {"", "ellipse", "capsule", "point", "polygon", "polyline"};
    for (figure i = ELLIPSE; i <= POINT; i++) {
        if (orr__json_bool(reader->json, source, keys[i], false)) read->figure = i;
    }
    for (figure i = POLYGON; i <= POLYLINE; i++) {
        const cJSON *list = orr__json_array(reader->json, source, keys[i], false);
        if (!list) continue;
        read->figure = i;
        read_points(reader, list, read);
    }
}

static void read_text(orr__map_reader *reader, const cJSON *source, orr__map_text *text) {
    static const char *const across[] = {"left", "center", "right", "justify", NULL};
    static const char *const down[] = {"top", "center", "bottom", NULL};
    orr__json *json = reader->json;
    if (!source) return;
    text->string = orr__json_string(json, source, "text", "");
    text->size = (float)orr__json_number(json, source, "pixelsize", 1, 4096, 16);
    text->color = orr__map_read_color(reader, source, "color");
    if (!text->color.set) text->color = orr_rgb(0);
    text->alignment.x = (float)(orr__json_choice(json, source, "halign", across) % 3) / 2;
    text->alignment.y = (float)orr__json_choice(json, source, "valign", down) / 2;
    text->wraps = orr__json_bool(json, source, "wrap", false);
}

/// All but the tile, whose id means different things in a map and in a template.
static void read_form(orr__map_reader *reader, const cJSON *source, form *read) {
    orr__map_object *object = &read->object;
    orr_node_desc *node = &object->node;
    orr__map_read_traits(reader, source, true, &object->traits);
    node->name = object->traits.name;
    node->position = orr__map_read_vec2(reader, source, "x", "y", (orr_vec2){0, 0});
    if (orr__json_member(source, "rotation")) {
        node->rotation = orr__map_read_float(reader, source, "rotation", 0) * (ORR_PI / 180);
    }
    node->hidden = !orr__json_bool(reader->json, source, "visible", !node->hidden);
    node->transparency = orr__map_read_transparency(reader, source, node->transparency);
    object->size = orr__map_read_vec2(reader, source, "width", "height", object->size);
    read_figure(reader, source, read);
    read_text(reader, orr__json_object(reader->json, source, "text", false), &object->text);
}

static uint32_t read_gid(orr__map_reader *reader, const cJSON *source) {
    return (uint32_t)orr__json_number(reader->json, source, "gid", 0, UINT32_MAX, 0);
}

static void report_gid(orr__map_reader *reader, const cJSON *source, uint32_t gid) {
    orr__json_fail(reader->json, orr__json_member(source, "gid"),
                   "names tile %u, which is in no tileset", (unsigned)(gid & ORR_TILE_ID_MASK));
}

/// Reads the file that has been entered.
static form *read_template(orr__map_reader *reader) {
    orr__json *json = reader->json;
    const cJSON *source = orr__json_object(json, json->root, "object", true);
    const cJSON *inner = orr__json_member(source, "template");
    if (inner) orr__json_fail(json, inner, "names a file, but a template cannot include another");
    form *read = orr__map_alloc(reader, source, 1, sizeof *read);
    if (!read) return NULL;
    read_form(reader, source, read);
    uint32_t gid = read_gid(reader, source);
    if (gid == 0) return read;

    const cJSON *reference = orr__json_object(json, json->root, "tileset", true);
    uint32_t first_id =
        (uint32_t)orr__json_int(json, reference, "firstgid", 1, ORR_TILE_ID_MASK, 1);
    const orr__tileset *tileset = orr__map_find_tileset(reader, reference);
    if (!tileset) return NULL;
    uint32_t id = gid & ORR_TILE_ID_MASK;
    uint32_t tile = id >= first_id ? orr__tileset_find(reader->map, tileset, id - first_id) : 0;
    if (!tile) report_gid(reader, source, gid);
    read->object.tile = tile | (gid & ORR_TILE_FLIPS);
    return read;
}

static form form_of_template(orr__map_reader *reader, const cJSON *source) {
    if (!orr__json_member(source, "template")) return (form){0};
    orr__json *json = reader->json;
    orr__map_file *file = orr__map_enter(reader, source, "template");
    if (file && !file->pattern) file->pattern = read_template(reader);
    orr__map_leave(reader, json);
    return file && file->pattern && !json->failed ? *file->pattern : (form){0};
}

/// The shape before `*stretch`, which only an ellipse needs.
static orr_shape plain_shape(const form *read, orr_vec2 *stretch) {
    orr_vec2 size = read->object.size;
    if (read->figure == POLYGON || read->figure == POLYLINE) {
        if (read->count < 2) return (orr_shape){.type = ORR_SHAPE_POINT};
        bool closed = read->figure == POLYGON && read->count > 2;
        return (orr_shape){.type = closed ? ORR_SHAPE_POLYGON : ORR_SHAPE_SEGMENT,
                           .a = read->points[0],
                           .b = read->points[read->count - 1],
                           .points = read->points,
                           .count = read->count};
    }
    if (read->figure == POINT || (size.x == 0 && size.y == 0)) {
        return (orr_shape){.type = ORR_SHAPE_POINT};
    }
    if (size.x == 0 || size.y == 0) return (orr_shape){.type = ORR_SHAPE_SEGMENT, .b = size};
    if (read->figure == RECTANGLE) return (orr_shape){.type = ORR_SHAPE_BOX, .b = size};
    if (read->figure == ELLIPSE) {
        *stretch = size;
        return (orr_shape){.type = ORR_SHAPE_CIRCLE, .a = {0.5f, 0.5f}, .radius = 0.5f};
    }
    float radius = orr__min(fabsf(size.x), fabsf(size.y)) / 2;
    orr_vec2 end = {copysignf(radius, size.x), copysignf(radius, size.y)};
    return (orr_shape){
        .type = ORR_SHAPE_CAPSULE, .a = end, .b = orr_vec2_sub(size, end), .radius = radius};
}

static orr_shape make_shape(orr__map_reader *reader, const cJSON *source, const form *read,
                            orr_matrix matrix) {
    orr_vec2 stretch = {1, 1};
    orr_shape shape = plain_shape(read, &stretch);
    matrix = orr_matrix_multiply(matrix, (orr_matrix){stretch.x, 0, 0, stretch.y, 0, 0});
    size_t room = (size_t)orr__map_shape_room(shape, matrix);
    orr_vec2 *points = room ? orr__map_alloc(reader, source, room, sizeof *points) : NULL;
    return room && !points ? (orr_shape){0} : orr__map_shape_transform(shape, matrix, points);
}

static orr_matrix without_shift(orr_matrix m) {
    return (orr_matrix){m.a, m.b, m.c, m.d, 0, 0};
}

static void inherit_from_tile(orr__map_object *object, const orr__tile *tile) {
    if (object->size.x == 0) object->size.x = tile->size.x;
    if (object->size.y == 0) object->size.y = tile->size.y;
    if (!tile->details) return;
    object->traits.properties[2] = tile->details->traits.properties[0];
    if (!object->traits.class_name) object->traits.class_name = tile->details->traits.class_name;
}

static orr__map_object read_object(orr__map_reader *reader, const cJSON *source) {
    form read = form_of_template(reader, source);
    orr__map_object *object = &read.object;
    read_form(reader, source, &read);
    uint32_t gid = read_gid(reader, source);
    if (gid && !orr__map_encode(reader->map, gid, &object->tile)) report_gid(reader, source, gid);

    // Pictures and texts stand upright on an isometric map, and shapes lie flat.
    orr_matrix projection = orr__grid_projection(&reader->map->grid);
    object->node.position = orr_matrix_apply(projection, object->node.position);
    if (object->tile) {
        inherit_from_tile(object, orr__map_tile(reader->map, object->tile));
    } else {
        if (object->text.string) projection = orr_matrix_identity();
        object->shape = make_shape(reader, source, &read, without_shift(projection));
    }

    // Each instance of a template gets its own copy of the name, and its own glyphs.
    const size_t bytes_per_glyph = 64;
    if (object->node.name) orr__map_spend(reader, source, strlen(object->node.name));
    if (object->text.string)
        orr__map_spend(reader, source, strlen(object->text.string) * bytes_per_glyph);
    return *object;
}

void orr__map_read_objects(orr__map_reader *reader, const cJSON *source, orr__map_layer *layer) {
    static const char *const orders[] = {"topdown", "index", NULL};
    layer->sorted_by_y = orr__json_choice(reader->json, source, "draworder", orders) == 0;
    const cJSON *list = orr__json_array(reader->json, source, "objects", false);
    layer->objects =
        orr__map_alloc(reader, list, (size_t)cJSON_GetArraySize(list), sizeof *layer->objects);
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        if (reader->json->failed) return;
        layer->objects[layer->object_count++] = read_object(reader, item);
    }
}

void orr__map_read_shapes(orr__map_reader *reader, const cJSON *source, orr_matrix projection,
                          orr__tile_details *details) {
    const cJSON *list = orr__json_array(reader->json, source, "objects", false);
    if (!list) return;
    details->shapes =
        orr__map_alloc(reader, list, (size_t)cJSON_GetArraySize(list), sizeof *details->shapes);
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        form read = {0};
        read_form(reader, item, &read);
        const orr_node_desc *node = &read.object.node;
        orr_matrix pose = orr_matrix_make(orr_matrix_apply(projection, node->position),
                                          node->rotation, (orr_vec2){1, 1});
        orr_shape shape =
            make_shape(reader, item, &read, orr_matrix_multiply(pose, without_shift(projection)));
        if (reader->json->failed) return;
        if (shape.type != ORR_SHAPE_POINT) details->shapes[details->shape_count++] = shape;
    }
}
