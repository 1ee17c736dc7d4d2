// Recorded PixiJS nodes in Orrery's terms.
#include "conformance.h"

orr_node_desc pixi_node_desc(const cJSON *node) {
    const orr_vec2 zero = {0, 0};
    return (orr_node_desc){
        .position = vec2_of(member(node, "position"), zero),
        .rotation = (float)number(node, "rotation", 0),
        .scale = vec2_of(member(node, "scale"), (orr_vec2){1, 1}),
        .zero_scale = true,
        .skew = vec2_of(member(node, "skew"), zero),
        .pivot = vec2_of(member(node, "pivot"), zero),
        .tint = orr_rgb((uint32_t)number(node, "tint", 0xFFFFFF)),
        .transparency = 1 - (float)number(node, "alpha", 1),
        .hidden = !flag(node, "visible", true),
    };
}

void apply_z(orr_node node, double z_index, bool parent_sorts) {
    const double above_any_negative = 65536;
    orr_node_set_z(node, parent_sorts ? (float)(z_index + above_any_negative) : 0);
}
