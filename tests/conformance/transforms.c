// Trees, edits and every query on them, against PixiJS.
#include "conformance.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double LINEAR = 5e-5, PIXELS = 0.005, ALPHA = 1e-6, TINT = 4;

typedef struct member_node {
    orr_node node;
    double z_index;
    bool sorts;
} member_node;

typedef struct tree {
    orr_scene *scene;
    member_node *members;
    int count;
} tree;

static int id_of(const tree *built, orr_node node) {
    for (int id = 0; id < built->count; id++) {
        if (ORR_SAME(built->members[id].node, node)) return id;
    }
    return -1;
}

static member_node *member_at(const tree *built, const cJSON *object, const char *key) {
    return &built->members[(int)number(object, key, 0)];
}

/// Trim changes only what is drawn, so a blank image of the untrimmed size stands for a texture.
static orr_image make_texture(orr_scene *scene, const cJSON *texture) {
    orr_vec2 size = vec2_of(member(texture, "size"), (orr_vec2){1, 1});
    return orr_image_open(scene, &(orr_image_desc){.width = (int)size.x, .height = (int)size.y});
}

static void build(tree *built, const cJSON *nodes) {
    const cJSON *json;
    cJSON_ArrayForEach (json, nodes) {
        orr_node parent = number(json, "parent", -1) < 0 ? orr_scene_world(built->scene)
                                                         : member_at(built, json, "parent")->node;
        orr_sprite_desc desc = {.node = pixi_node_desc(json)};
        orr_node node;
        if (strcmp(string(json, "type"), "sprite") == 0) {
            desc.image = make_texture(built->scene, member(json, "texture"));
            node = orr_sprite_create(parent, &desc);
            orr_node_set_anchor(node, vec2_of(member(json, "anchor"), (orr_vec2){0, 0}));
        } else {
            node = orr_container_create(parent, &desc.node);
        }
        built->members[built->count++] =
            (member_node){node, number(json, "zIndex", 0), flag(json, "sortableChildren", false)};
    }
}

static bool set_property(const tree *built, const cJSON *op) {
    static const struct {
        const char *name;
        void (*set_vec2)(orr_node, orr_vec2);
        void (*set_float)(orr_node, float);
    } setters[] = {
        {"position", orr_node_set_position, NULL}, {"scale", orr_node_set_scale, NULL},
        {"skew", orr_node_set_skew, NULL},         {"pivot", orr_node_set_pivot, NULL},
        {"anchor", orr_node_set_anchor, NULL},     {"rotation", NULL, orr_node_set_rotation},
        {"alpha", NULL, orr_node_set_alpha},       {"width", NULL, orr_node_set_width},
        {"height", NULL, orr_node_set_height},
    };
    member_node *target = member_at(built, op, "node");
    const char *name = string(op, "property");
    const cJSON *value = member(op, "value");
    for (size_t i = 0; i < sizeof setters / sizeof *setters; i++) {
        if (strcmp(name, setters[i].name) != 0) continue;
        if (setters[i].set_vec2)
            setters[i].set_vec2(target->node, vec2_of(value, (orr_vec2){0, 0}));
        if (setters[i].set_float) setters[i].set_float(target->node, (float)value->valuedouble);
        return true;
    }
    if (strcmp(name, "tint") == 0) {
        orr_node_set_tint(target->node, orr_rgb((uint32_t)value->valuedouble));
    } else if (strcmp(name, "visible") == 0) {
        orr_node_set_visible(target->node, cJSON_IsTrue(value));
    } else if (strcmp(name, "texture") == 0) {
        orr_sprite_set_image(target->node, make_texture(built->scene, value));
    } else if (strcmp(name, "zIndex") == 0) {
        target->z_index = value->valuedouble;
    } else {
        return expect(false, "unknown property %s", name);
    }
    return true;
}

/// PixiJS names the parent in edits where Orrery takes it from the child.
static bool apply(const tree *built, const cJSON *op) {
    const char *name = string(op, "op");
    if (strcmp(name, "set") == 0) return set_property(built, op);
    orr_node parent = member_at(built, op, "parent")->node;
    orr_node child = member_at(built, op, "child")->node;
    int index = (int)number(op, "index", 0);
    bool is_child = ORR_SAME(orr_node_parent(child), parent);
    if (strcmp(name, "addChild") == 0) return orr_node_add_child(parent, child);
    if (strcmp(name, "addChildAt") == 0) return orr_node_insert_child(parent, child, index);
    if (strcmp(name, "reparentChild") == 0) return orr_node_reparent(child, parent);
    if (strcmp(name, "setChildIndex") == 0) return is_child && orr_node_set_index(child, index);
    if (strcmp(name, "swapChildren") == 0) {
        return is_child && orr_node_swap(child, member_at(built, op, "other")->node);
    }
    if (is_child) orr_node_detach(child);
    return expect(strcmp(name, "removeChild") == 0, "unknown op %s", name);
}

static void compare(int id, const char *what, double actual, double wanted, double tolerance) {
    expect(fabs(actual - wanted) <= tolerance, "node %d: %s has %.7g, not %.7g", id, what, actual,
           wanted);
}

/// A null answer is one that PixiJS cannot give; ours must still be finite.
static void compare_pixels(int id, const cJSON *expected, const char *key, const float *actual,
                           int count) {
    const cJSON *wanted = member(expected, key);
    for (int i = 0; i < count; i++) {
        compare(id, key, actual[i], cJSON_IsNull(wanted) ? actual[i] : number_at(wanted, i),
                PIXELS);
    }
}

static void compare_vec2(int id, const cJSON *expected, const char *key, orr_vec2 v) {
    compare_pixels(id, expected, key, (float[]){v.x, v.y}, 2);
}

static void compare_rect(int id, const cJSON *expected, const char *key, orr_rect r) {
    compare_pixels(id, expected, key, (float[]){r.x, r.y, r.width, r.height}, 4);
}

static void compare_node(const tree *built, int id, const cJSON *expected) {
    orr_node node = built->members[id].node;
    compare(id, "parent", id_of(built, orr_node_parent(node)), number(expected, "parent", -1), 0);
    const cJSON *children = member(expected, "children");
    compare(id, "child count", orr_node_child_count(node), cJSON_GetArraySize(children), 0);
    for (int i = 0; i < orr_node_child_count(node); i++) {
        compare(id, "children", id_of(built, orr_node_child(node, i)), number_at(children, i), 0);
    }

    orr_matrix m = orr_node_global_matrix(node);
    const float terms[] = {m.a, m.b, m.c, m.d, m.tx, m.ty};
    for (int i = 0; i < 6; i++) {
        compare(id, "world", terms[i], number_at(member(expected, "world"), i),
                i < 4 ? LINEAR : PIXELS);
    }
    orr_vec2 probe = vec2_of(member(expected, "probe"), (orr_vec2){0, 0});
    orr_node from = member_at(built, expected, "from")->node;
    compare_vec2(id, expected, "globalPosition", orr_node_global_position(node));
    compare_vec2(id, expected, "toGlobal", orr_node_to_global(node, probe));
    compare_vec2(id, expected, "toLocal", orr_node_from_global(node, probe));
    compare_vec2(id, expected, "toLocalFrom", orr_node_to_node(from, probe, node));
    compare_vec2(id, expected, "size", orr_node_size(node));
    compare_rect(id, expected, "bounds", orr_node_global_bounds(node));
    compare_rect(id, expected, "localBounds", orr_node_own_bounds(node));

    compare(id, "globalAlpha", orr_node_global_alpha(node), number(expected, "globalAlpha", 1),
            ALPHA);
    uint32_t tint = orr_color_rgb(orr_node_global_tint(node));
    uint32_t wanted = (uint32_t)number(expected, "globalTint", 0);
    for (int shift = 0; shift < 24; shift += 8) {
        compare(id, "globalTint", tint >> shift & 255, wanted >> shift & 255, TINT);
    }
}

static void compare_drawing(const tree *built, const cJSON *json) {
    for (int id = 1; id < built->count; id++) {
        const member_node *child = &built->members[id];
        int parent = id_of(built, orr_node_parent(child->node));
        apply_z(child->node, child->z_index, parent >= 0 && built->members[parent].sorts);
    }
    orr_node root = built->members[0].node;
    const cJSON *wanted = member(json, "drawOrder");
    orr_node *order = calloc((size_t)built->count + 1, sizeof *order);
    int count = orr_node_draw_order(root, order, built->count);
    compare(0, "drawOrder's length", count, cJSON_GetArraySize(wanted), 0);
    for (int i = 0; i < count; i++) {
        compare(0, "drawOrder", id_of(built, order[i]), number_at(wanted, i), 0);
    }
    free(order);

    const cJSON *hit;
    cJSON_ArrayForEach (hit, member(json, "hits")) {
        orr_node found = orr_node_pick(root, vec2_of(member(hit, "point"), (orr_vec2){0, 0}));
        compare(0, "hits", id_of(built, found), number(hit, "node", -1), 0);
    }
}

static void run_case(const cJSON *json) {
    begin_case(string(json, "name"));
    const cJSON *nodes = member(json, "nodes");
    if (!expect(cJSON_GetArraySize(nodes) > 0, "it has no nodes")) return;
    tree built = {orr_scene_create(NULL),
                  calloc((size_t)cJSON_GetArraySize(nodes), sizeof(member_node)), 0};
    build(&built, nodes);
    const cJSON *item;
    cJSON_ArrayForEach (item, member(json, "ops")) {
        bool done = apply(&built, item);
        expect(done != flag(item, "fails", false), "%s was %s", string(item, "op"),
               done ? "not refused" : orr_error_last());
    }
    int id = 0;
    cJSON_ArrayForEach (item, member(json, "expected")) compare_node(&built, id++, item);
    compare_drawing(&built, json);
    free(built.members);
    orr_scene_destroy(built.scene);
}

static void ignore_error(const char *message, void *user) {
    (void)message;
    (void)user;
}

CONFORMANCE(transforms) {
    cJSON *json = load_json(make_path("%s/transforms.json", folder));
    orr_error_set_handler(ignore_error, NULL); // some edits are meant to be refused
    const cJSON *item;
    cJSON_ArrayForEach (item, member(json, "cases")) {
        if (!member(item, "quirk")) run_case(item);
    }
    cJSON_Delete(json);
}
