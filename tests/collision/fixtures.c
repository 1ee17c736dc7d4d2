#include "fixtures.h"

orr_matrix at(float x, float y) {
    return (orr_matrix){1, 0, 0, 1, x, y};
}

orr_shape circle(float radius) {
    return orr_shape_circle((orr_vec2){0, 0}, radius);
}

orr_shape box(float x, float y, float width, float height) {
    return orr_shape_box((orr_rect){x, y, width, height});
}

orr_node add_with(orr_node parent, float x, float y, orr_collider_desc desc) {
    orr_node node = orr_container_create(parent, &(orr_node_desc){.position = {x, y}});
    assert_false(ORR_IS_NULL(orr_collider_create(node, &desc)));
    return node;
}

orr_node add(float x, float y, orr_shape shape) {
    return add_with(test_world(), x, y, (orr_collider_desc){.shape = shape});
}

int contact_count(void) {
    return orr_scene_contacts(test_scene(), NULL, 0);
}

static void log_begin(const orr_contact *contact, void *user) {
    event_log *log = user;
    if (log->begins < 16) log->begun[log->begins] = *contact;
    log->begins++;
}

static void log_end(const orr_contact *contact, void *user) {
    event_log *log = user;
    if (log->ends < 16) log->ended[log->ends] = *contact;
    log->ends++;
}

orr_collider_desc logged(orr_shape shape, event_log *log) {
    return (orr_collider_desc){
        .shape = shape, .on_begin = log_begin, .on_end = log_end, .user = log};
}

int rounds(int usual) {
    const char *soak = getenv("ORRERY_SOAK");
    return soak ? usual * (int)strtol(soak, NULL, 10) : usual;
}

orr_vec2 random_vec2(orr_random *random, float reach) {
    float x = orr_random_float(random, -reach, reach);
    return (orr_vec2){x, orr_random_float(random, -reach, reach)};
}

orr_node_desc random_pose(orr_random *random, orr_vec2 position) {
    orr_node_desc desc = {.position = position, .scale = {1, 1}};
    int freedom = orr_random_int(random, 0, 4);
    if (freedom >= 1) desc.rotation = orr_random_float(random, -4, 4);
    if (freedom >= 2) desc.scale.x = desc.scale.y = orr_random_float(random, 0.5f, 2);
    if (freedom >= 2 && orr_random_int(random, 0, 1)) desc.scale.x *= -1;
    if (freedom >= 3) desc.scale.y = orr_random_float(random, 0.3f, 2);
    if (freedom >= 4) desc.skew = random_vec2(random, 0.5f);
    return desc;
}

/// Corners round the origin, which sees all of each edge. A concave one has dents.
static orr_shape random_polygon(orr_random *random, specimen *into) {
    int count = orr_random_int(random, into->convex ? 3 : 5, MOST_POINTS);
    float size = orr_random_float(random, 5, 20);
    float winding = orr_random_int(random, 0, 1) ? ORR_TAU : -ORR_TAU;
    for (int i = 0; i < count; i++) {
        float turns = ((float)i + orr_random_float(random, 0, 0.4f)) / (float)count;
        float reach = into->convex ? size : size * orr_random_float(random, 0.2f, 1);
        into->points[i] = orr_vec2_polar(turns * winding, reach);
    }
    return orr_shape_polygon(into->points, count);
}

void random_specimen(orr_random *random, specimen *into) {
    orr_vec2 a = random_vec2(random, 10);
    orr_vec2 b = random_vec2(random, 10);
    float radius = orr_random_float(random, 1, 12);
    int kind = orr_random_int(random, 0, 7);
    into->convex = kind < 6;
    switch (kind) {
    case 0: into->shape = orr_shape_point(a); break;
    case 1: into->shape = orr_shape_circle(a, radius); break;
    case 2: into->shape = box(a.x, a.y, 2 * radius, 1 + 2 * fabsf(b.x)); break;
    case 3: into->shape = orr_shape_segment(a, b); break;
    case 4: into->shape = orr_shape_capsule(a, b, radius); break;
    case 7:
        for (size_t i = 0; i < sizeof into->cells; i++) {
            into->cells[i] = i == 8 || orr_random_int(random, 0, 1);
        }
        into->shape = orr_shape_mask(into->cells, MASK_SIDE, MASK_SIDE);
        into->shape.b = (orr_vec2){4 * MASK_SIDE, 4 * MASK_SIDE};
        break;
    default: into->shape = random_polygon(random, into);
    }
}
