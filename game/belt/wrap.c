#include "belt/wrap.h"

static const orr_vec2 BEYOND = {80, 60};

static float wrap(float value, float size, float beyond) {
    if (value < -beyond) return size + beyond;
    return value > size + beyond ? -beyond : value;
}

bool wrap_around(orr_node node) {
    orr_vec2 field = orr_scene_view_size(orr_node_scene(node)), at = orr_node_position(node);
    orr_vec2 wrapped = {wrap(at.x, field.x, BEYOND.x), wrap(at.y, field.y, BEYOND.y)};
    if (wrapped.x == at.x && wrapped.y == at.y) return false;
    orr_node_teleport(node, wrapped);
    return true;
}
