// From a map's data to its nodes.
#include "scene/map/tiles.h"

#include <orrery/animation.h>
#include <orrery/camera.h>
#include <orrery/panel.h>
#include <orrery/text.h>
#include <orrery/transform.h>
#include <orrery/tree.h>

/// How far a repeating image goes each way: as far as coordinates are promised to work.
#define REPEAT_REACH 1e6f

typedef struct builder {
    orr__stock *stock;
    const orr_map_desc *desc;
    orr_node *layers;
    const char *caller;
} builder;

static bool make_member(orr_node node, orr__map_member member) {
    if (ORR_IS_NULL(node) || !orr_node_add_data(node, &orr__map_member_kind, &member)) return false;
    member.stock->users++;
    return true;
}

static float share_of(float length, float whole) {
    const float least = 1e-6f;
    return fabsf(whole) > least ? length / whole : 0;
}

/// A sprite whose origin is the object's, and whose own space is in the tile's pixels.
static orr_node add_tile_object(orr_node parent, orr__map_member *member) {
    orr__stock *stock = member->stock;
    const orr__map_object *object = member->object;
    uint32_t index = (object->tile & ORR_TILE_ID_MASK) - 1;
    const orr__tile *tile = orr__map_tile(&stock->map, object->tile);
    orr_vec2 alignment = stock->map.tilesets.items[tile->tileset].alignment;
    orr__box place = orr__tile_fit(&stock->map, tile, object->size);
    orr_vec2 drawn = {place.max_x - place.min_x, place.max_y - place.min_y};

    orr_node_desc desc = object->node;
    desc.scale = (orr_vec2){drawn.x / tile->size.x, drawn.y / tile->size.y};
    desc.zero_scale = true;
    member->anchor = (orr_vec2){share_of(alignment.x * object->size.x - place.min_x, drawn.x),
                                share_of(alignment.y * object->size.y - place.min_y, drawn.y)};
    if (object->tile & ORR_TILE_FLIP_X) desc.scale.x *= -1, member->anchor.x = 1 - member->anchor.x;
    if (object->tile & ORR_TILE_FLIP_Y) desc.scale.y *= -1, member->anchor.y = 1 - member->anchor.y;

    orr_node node = {0};
    if (tile->details && tile->details->frame_count) {
        orr_animation_desc animation = {.clip = orr__stock_clip(stock, index), .node = desc};
        if (!ORR_IS_NULL(animation.clip)) node = orr_animation_create(parent, &animation);
    } else {
        orr_image image = orr__image_handle(stock->scene, stock->art.items[index].image);
        node = orr_sprite_create(parent, &(orr_sprite_desc){.image = image, .node = desc});
    }
    if (!ORR_IS_NULL(node)) orr_node_set_anchor(node, member->anchor);
    return node;
}

static bool add_text(orr_node parent, const orr__map_object *object) {
#if ORR_WITH_TEXT
    const orr__map_text *text = &object->text;
    int column = (int)(text->alignment.x * 2);
    int row = (int)(text->alignment.y * 2);
    // A box one line high was fitted to its words in the author's font, and ours may be wider.
    bool wraps = text->wraps && fabsf(object->size.y) >= 2 * text->size;
    orr_text_desc desc = {
        .text = text->string,
        .size = text->size,
        .wrap_width = wraps ? fabsf(object->size.x) : 0,
        .align = (orr_align)column,
        .anchor = (orr_anchor)(ORR_ANCHOR_TOP_LEFT + 3 * row + column),
        .node.position = {text->alignment.x * object->size.x, text->alignment.y * object->size.y},
        .node.tint = text->color,
    };
    return !ORR_IS_NULL(orr_text_create(parent, &desc));
#else
    (void)parent, (void)object;
    return true;
#endif
}

static bool add_objects(orr__stock *stock, orr_node parent, const orr__map_layer *layer) {
    for (uint32_t i = 0; i < layer->object_count; i++) {
        const orr__map_object *object = &layer->objects[i];
        orr__map_member member = {.stock = stock, .layer = layer, .object = object};
        orr_node node = object->tile ? add_tile_object(parent, &member)
                                     : orr_container_create(parent, &object->node);
        if (!make_member(node, member) || !orr__stock_list_object(stock, node, object->traits.id))
            return false;
        if (object->text.string && !add_text(node, object)) return false;
    }
    if (layer->sorted_by_y && layer->object_count) orr_node_set_sort_by_y(parent, true);
    return true;
}

static orr_node add_picture(orr_node parent, orr_image image, const orr__map_layer *layer) {
    if (!layer->repeats_x && !layer->repeats_y) {
        return orr_sprite_create(parent,
                                 &(orr_sprite_desc){image, ORR_ANCHOR_TOP_LEFT, layer->node});
    }
    // An even number of copies, centred, puts the corner of one at the origin.
    orr_vec2 size = orr_image_size(image);
    if (layer->repeats_x) size.x *= 2 * ceilf(REPEAT_REACH / size.x);
    if (layer->repeats_y) size.y *= 2 * ceilf(REPEAT_REACH / size.y);
    orr_anchor anchor = (orr_anchor)(ORR_ANCHOR_TOP_LEFT + layer->repeats_x + 3 * layer->repeats_y);
    return orr_tiling_create(
        parent,
        &(orr_tiling_desc){.image = image, .size = size, .anchor = anchor, .node = layer->node});
}

/// The camera shifts layers by how far it is from the world's origin, and Tiled by how far it is
/// from the map's parallax origin. The pivot makes up the difference.
static bool add_parallax(const builder *b, orr_node node, const orr__map_layer *layer) {
    const orr__map *map = &b->stock->map;
    orr_vec2 lag = orr_vec2_sub(map->layers.items[layer->parent].parallax, layer->parallax);
    if (b->desc->no_parallax || (lag.x == 0 && lag.y == 0)) return true;
    orr__space space = orr__node_space(b->stock->scene, orr__handle_slot(b->layers[0].index));
    if (!space.in_world) return true;

    orr_vec2 origin = orr__affine_apply(space.matrix, map->parallax_origin);
    orr_vec2 shift = {origin.x * lag.x, origin.y * lag.y};
    orr_node_set_pivot(node, orr__affine_undo_offset(space.matrix, shift));
    orr_node_set_parallax(node, layer->parallax);
    return orr__branch_at(b->stock->scene, orr__handle_slot(node.index))->is_layer;
}

static bool add_layer(const builder *b, orr_node parent, uint32_t index) {
    orr__stock *stock = b->stock;
    orr__map_layer *layer = &stock->map.layers.items[index];
    orr_node node;
    if (layer->part == ORR_MAP_TILE_LAYER) {
        node = orr__tiles_create(parent, &layer->node, stock, &layer->cells, b->caller);
    } else if (layer->picture != ORR_NO_PICTURE) {
        node = add_picture(parent, stock->pictures.items[layer->picture], layer);
    } else {
        orr__ref ref = orr__node_create(parent, index ? &layer->node : &b->desc->node, b->caller);
        node = orr__node_handle(stock->scene, ref.scene ? ref.slot : ORR_NO_SLOT);
    }
    b->layers[index] = node;
    if (!make_member(node, (orr__map_member){.stock = stock, .layer = layer})) return false;
    if (!add_parallax(b, node, layer)) return false;
    return b->desc->no_objects || add_objects(stock, node, layer);
}

orr_node orr_map_create(orr_node parent, const orr_map_desc *desc) {
    orr__ref ref = ORR_RESOLVE(parent);
    if (!ref.scene || !ORR_CHECK_POINTER(desc) ||
        !orr__check_pointer(desc->path, __func__, "path") ||
        !orr__check_sampling(0, desc->filter, __func__)) {
        return (orr_node){0};
    }
    orr__stock *stock = orr__stock_load(ref.scene, desc->path, desc->filter);
    if (!stock) return (orr_node){0};

    builder b = {stock, desc, orr__alloc(stock->map.layers.count, sizeof(orr_node)), __func__};
    bool built = b.layers && add_layer(&b, parent, 0);
    for (uint32_t i = 1; built && i < stock->map.layers.count; i++) {
        built = add_layer(&b, b.layers[stock->map.layers.items[i].parent], i);
    }
    orr_node root = b.layers ? b.layers[0] : (orr_node){0};
    if (!built && !ORR_IS_NULL(root)) orr_node_destroy(root);
    orr__free(b.layers);
    orr__stock_release(stock);
    return built ? root : (orr_node){0};
}
