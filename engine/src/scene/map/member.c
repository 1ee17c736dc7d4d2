// What a game can ask of a map's nodes.
#include "scene/map/stock.h"

static void destroy_member(orr_node node, void *data) {
    (void)node;
    orr__stock_release(((orr__map_member *)data)->stock);
}

const orr_kind orr__map_member_kind = {"map member", sizeof(orr__map_member),
                                       .destroy = destroy_member};

/// NULL, which only a bad handle has reported, if the node is no part of a map.
static const orr__map_member *member_of(orr_node node, const char *caller) {
    return orr__node_resolve(node, caller).scene ? orr_node_data(node, &orr__map_member_kind)
                                                 : NULL;
}

static const orr__traits *traits_of(const orr__map_member *member) {
    if (!member) return NULL;
    return member->object ? &member->object->traits : &member->layer->traits;
}

orr_map_info orr_map_describe(orr_node node) {
    const orr__map_member *member = member_of(node, __func__);
    if (!member) return (orr_map_info){0};
    const orr__map *map = &member->stock->map;
    return (orr_map_info){
        .part = member->object ? ORR_MAP_OBJECT : member->layer->part,
        .id = traits_of(member)->id,
        .tile = member->object ? orr__map_decode(map, member->object->tile) : 0,
        .orientation = map->grid.orientation,
        .frame = orr__box_to_rect(map->frame),
        .background = map->background,
    };
}

const char *orr_map_class(orr_node node) {
    const orr__traits *traits = traits_of(member_of(node, __func__));
    return traits && traits->class_name ? traits->class_name : "";
}

orr_shape orr_map_shape(orr_node object) {
    if (!ORR_RESOLVE(object).scene) return (orr_shape){0};
    const orr__map_member *member = member_of(object, __func__);
    if (!member || !member->object) {
        orr_error_report("%s: the node is not an object of a map", __func__);
        return (orr_shape){0};
    }
    if (!member->object->tile) return member->object->shape;
    orr_vec2 size = orr__map_tile(&member->stock->map, member->object->tile)->size;
    orr_vec2 corner = {-member->anchor.x * size.x, -member->anchor.y * size.y};
    return (orr_shape){.type = ORR_SHAPE_BOX, .a = corner, .b = orr_vec2_add(corner, size)};
}

double orr_map_number(orr_node node, const char *name, double otherwise) {
    if (!ORR_CHECK_POINTER(name)) return otherwise;
    return orr__traits_number(traits_of(member_of(node, __func__)), name, otherwise);
}

const char *orr_map_string(orr_node node, const char *name, const char *otherwise) {
    if (!ORR_CHECK_POINTER(name)) return otherwise;
    return orr__traits_string(traits_of(member_of(node, __func__)), name, otherwise);
}

orr_node orr_map_object(orr_node node, const char *name) {
    const orr__map_member *member = member_of(node, __func__);
    if (!ORR_CHECK_POINTER(name) || !member) return (orr_node){0};
    double id = orr__traits_number(traits_of(member), name, 0);
    orr_node object = {0};
    if (id >= 1 && id <= INT32_MAX) object = orr__stock_object(member->stock, (int)id);
    return orr_node_alive(object) ? object : (orr_node){0};
}
