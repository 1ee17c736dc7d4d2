// Recorded answers about shapes. Each is asked twice: of the shapes alone, and of colliders on
// nodes.
#include "conformance.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/// A recorded shape, with the memory that it borrows.
typedef struct specimen {
    orr_shape shape;
    orr_matrix at;
    orr_vec2 *points;
    uint8_t *cells;
} specimen;

static orr_shape read_mask(const cJSON *rows, specimen *into) {
    int height = cJSON_GetArraySize(rows);
    size_t width = height > 0 && rows->child->valuestring ? strlen(rows->child->valuestring) : 0;
    uint8_t *cell = into->cells = calloc(width * (size_t)height + 1, 1);
    const cJSON *row;
    cJSON_ArrayForEach (row, rows) {
        if (!cell || !row->valuestring || strlen(row->valuestring) != width) return (orr_shape){0};
        for (size_t x = 0; x < width; x++) *cell++ = row->valuestring[x] == '#';
    }
    return orr_shape_mask(into->cells, (int)width, height);
}

static orr_shape read_shape(const cJSON *json, specimen *into) {
    const char *kind = string(json, "kind");
    orr_vec2 p = vec2_of(member(json, "p"), (orr_vec2){0, 0});
    float radius = (float)number(json, "r", 0);
    if (!strcmp(kind, "point")) return orr_shape_point(p);
    if (!strcmp(kind, "circle")) return orr_shape_circle(p, radius);
    if (!strcmp(kind, "box")) return orr_shape_box(rect_of(member(json, "rect")));
    if (!strcmp(kind, "mask")) return read_mask(member(json, "rows"), into);

    int count = 0;
    orr_vec2 *points = into->points =
        calloc((size_t)cJSON_GetArraySize(member(json, "points")) + 2, sizeof *points);
    if (!points) return (orr_shape){0};
    const cJSON *point;
    cJSON_ArrayForEach (point, member(json, "points")) points[count++] = vec2_of(point, p);
    if (!strcmp(kind, "segment")) return orr_shape_segment(points[0], points[1]);
    if (!strcmp(kind, "capsule")) return orr_shape_capsule(points[0], points[1], radius);
    return orr_shape_polygon(points, count);
}

static specimen read_specimen(const cJSON *json) {
    specimen one = {.at = matrix_of(member(json, "m"))};
    one.shape = read_shape(json, &one);
    return one;
}

static void release(const specimen *one) {
    free(one->points);
    free(one->cells);
}

/// A node whose rotation, scale and skew make the specimen's matrix.
static orr_collider add_collider(orr_scene *scene, const specimen *one) {
    orr_matrix m = one->at;
    float mirror = m.a * m.d < m.b * m.c ? -1.0f : 1.0f;
    orr_node_desc desc = {
        .position = {m.tx, m.ty},
        .rotation = atan2f(m.b, m.a),
        .scale = {hypotf(m.a, m.b), mirror * hypotf(m.c, m.d)},
        .skew.x = atan2f(mirror * (m.a * m.c + m.b * m.d), fabsf(m.a * m.d - m.b * m.c))};
    orr_node node = orr_container_create(orr_scene_world(scene), &desc);
    return orr_collider_create(node, &(orr_collider_desc){.shape = one->shape});
}

static orr_node add_node(orr_scene *scene, const specimen *one) {
    return orr_collider_node(add_collider(scene, one));
}

static void expect_near(const cJSON *line, const char *key, float actual, double tolerance,
                        const char *how) {
    double wanted = number(line, key, (double)actual);
    expect(fabs((double)actual - wanted) <= tolerance, "%s: %s is %.9g, not %.9g", how, key,
           (double)actual, wanted);
}

static void expect_normal(const cJSON *line, orr_vec2 actual, const char *how) {
    if (!member(line, "normal")) return;
    orr_vec2 wanted = vec2_of(member(line, "normal"), actual);
    float angle = atan2f(orr_vec2_cross(wanted, actual), orr_vec2_dot(wanted, actual));
    expect(fabs((double)angle) <= number(line, "normal_tol", 0) &&
               fabsf(orr_vec2_length(actual) - 1) < 1e-4f,
           "%s: the normal is (%g, %g), not (%g, %g)", how, (double)actual.x, (double)actual.y,
           (double)wanted.x, (double)wanted.y);
}

static void expect_overlap(const cJSON *line, orr_overlap overlap, const char *how) {
    if (!expect(overlap.hit == flag(line, "overlap", false), "%s: overlap is %d", how, overlap.hit))
        return;
    expect_near(line, "depth", overlap.depth, number(line, "tol", 0), how);
    expect_normal(line, overlap.normal, how);
}

static void expect_hit(const cJSON *line, orr_hit hit, const char *how) {
    if (!expect(hit.hit == flag(line, "hit", false), "%s: hit is %d", how, hit.hit)) return;
    expect_near(line, "fraction", hit.fraction, number(line, "fraction_tol", 0), how);
    expect_normal(line, hit.normal, how);
}

static void check_pair(const cJSON *line, orr_scene *scene) {
    specimen a = read_specimen(member(line, "a"));
    specimen b = read_specimen(member(line, "b"));
    double tolerance = number(line, "tol", 0);
    expect_overlap(line, orr_shape_overlap(a.shape, a.at, b.shape, b.at), "shapes");
    expect_near(line, "distance", orr_shape_distance(a.shape, a.at, b.shape, b.at), tolerance,
                "shapes");

    orr_node first = add_node(scene, &a);
    orr_node second = add_node(scene, &b);
    expect_overlap(line, orr_node_overlap(first, second), "nodes");
    expect_near(line, "distance", orr_node_distance(first, second), tolerance, "nodes");
    orr_scene_step(scene, ORR_TICK);
    orr_contact contact = {0};
    bool touch = orr_node_contacts(second, &contact, 1) == 1;
    expect_overlap(line, (orr_overlap){touch, contact.depth, contact.normal, contact.point},
                   "contact");
    release(&a);
    release(&b);
}

static void check_ray(const cJSON *line, orr_scene *scene) {
    specimen one = read_specimen(member(line, "shape"));
    orr_vec2 origin = vec2_of(member(line, "origin"), (orr_vec2){0, 0});
    orr_vec2 delta = vec2_of(member(line, "delta"), (orr_vec2){0, 0});
    expect_hit(line, orr_shape_ray(one.shape, one.at, origin, delta), "shape");
    add_node(scene, &one);
    expect_hit(line, orr_scene_ray(scene, origin, delta, NULL), "scene");
    release(&one);
}

static void check_sweep(const cJSON *line, orr_scene *scene) {
    specimen a = read_specimen(member(line, "a"));
    specimen b = read_specimen(member(line, "b"));
    orr_vec2 delta = vec2_of(member(line, "delta"), (orr_vec2){0, 0});
    expect_hit(line, orr_shape_cast(a.shape, a.at, delta, b.shape, b.at), "shapes");

    // A move is swept only past the thinner shape's width, so a short one may clip a corner unseen.
    orr_rect size = orr_shape_bounds(a.shape, a.at);
    bool swept = orr_vec2_length(delta) > fminf(size.width, size.height);
    bool hits = flag(line, "hit", false);
    add_node(scene, &b);
    orr_node_move(add_node(scene, &a), delta);
    orr_scene_step(scene, ORR_TICK);
    int contacts = orr_scene_contacts(scene, NULL, 0);
    expect(contacts == hits || (hits && !swept), "the move gives %d contacts", contacts);
    release(&a);
    release(&b);
}

static int index_of(const orr_collider *colliders, int count, orr_collider collider) {
    while (count-- > 0 && !ORR_SAME(colliders[count], collider)) continue;
    return count;
}

static void expect_pairs(const cJSON *pairs, orr_scene *scene, const orr_collider *colliders,
                         int count) {
    int wanted = cJSON_GetArraySize(pairs);
    int found = orr_scene_contacts(scene, NULL, 0);
    expect(found == wanted, "there are %d contacts, not %d", found, wanted);
    const cJSON *pair;
    cJSON_ArrayForEach (pair, pairs) {
        int i = (int)number_at(pair, 0);
        int j = (int)number_at(pair, 1);
        if (!expect(i >= 0 && i < count, "there is no shape %d", i)) return;
        orr_node node = orr_collider_node(colliders[i]);
        int touching = orr_node_contacts(node, NULL, 0);
        orr_contact *contacts = calloc((size_t)touching + 1, sizeof *contacts);
        touching = contacts ? orr_node_contacts(node, contacts, touching) : 0;
        while (touching > 0 &&
               index_of(colliders, count, contacts[touching - 1].other_collider) != j)
            touching--;
        expect(touching > 0, "shapes %d and %d have no contact", i, j);
        free(contacts);
    }
}

static void check_scene(const cJSON *line, orr_scene *scene) {
    orr_collider *colliders =
        calloc((size_t)cJSON_GetArraySize(member(line, "shapes")) + 1, sizeof *colliders);
    if (!colliders) abort();
    int count = 0;
    const cJSON *shape;
    cJSON_ArrayForEach (shape, member(line, "shapes")) {
        specimen one = read_specimen(shape);
        colliders[count] = add_collider(scene, &one);
        orr_collider_set_layers(colliders[count++], (uint32_t)number(shape, "layer_bits", 0),
                                ~(uint32_t)number(shape, "mask_bits", 0));
        release(&one);
    }
    // They start as movers, and are then found to be still.
    for (int tick = 0; tick < 3; tick++) {
        orr_scene_step(scene, ORR_TICK);
        expect_pairs(member(line, "pairs"), scene, colliders, count);
    }
    free(colliders);
}

static void check_file(const char *folder, const char *name,
                       void (*check)(const cJSON *, orr_scene *)) {
    path file = make_path("%s/%s.jsonl", folder, name);
    orr_file text = orr_file_load(file.text);
    const char *next = text.bytes ? text.bytes : "?";
    const char *end = next + strlen(next);
    while (*(next += strspn(next, " \r\n"))) {
        cJSON *line = cJSON_ParseWithLengthOpts(next, (size_t)(end - next), &next, false);
        begin_case(line ? string(line, "id") : file.text);
        if (!expect(line != NULL, "cannot be read as lines of JSON")) break;
        orr_scene *scene = orr_scene_create(NULL);
        orr_error_clear();
        check(line, scene);
        expect(!*orr_error_last(), "%s", orr_error_last());
        orr_scene_destroy(scene);
        cJSON_Delete(line);
    }
    orr_file_release(&text);
}

CONFORMANCE(collision) {
    check_file(folder, "pairs", check_pair);
    check_file(folder, "masks", check_pair);
    check_file(folder, "rays", check_ray);
    check_file(folder, "sweeps", check_sweep);
    check_file(folder, "scenes", check_scene);
}
