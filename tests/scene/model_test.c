// Random edits and setters, with every query compared against a slow and obvious model.
#include "support/test.h"

enum { MOST = 400, ROOT = 0, WORLD = 1, NONE = -1, WIDTH = 30, HEIGHT = 14 };

typedef struct matrix {
    double a, b, c, d, x, y;
} matrix;

typedef struct item {
    orr_node node;
    bool alive, sprite, hidden, by_y;
    int parent, children[MOST], count;
    orr_vec2 position, scale, skew, pivot, anchor;
    float rotation, z, alpha;
} item;

static item items[MOST];
static orr_random luck;
static orr_image image;

static float roll(float least, float most) {
    return orr_random_float(&luck, least, most);
}

static orr_vec2 roll_vec2(float least, float most) {
    float x = roll(least, most);
    return (orr_vec2){x, roll(least, most)};
}

static int any_item(int least) {
    int start = orr_random_int(&luck, 0, MOST - 1);
    for (int i = 0; i < MOST; i++) {
        int id = (start + i) % MOST;
        if (id >= least && items[id].alive) return id;
    }
    return NONE;
}

// The model.

static matrix times(matrix p, matrix m) {
    return (matrix){p.a * m.a + p.c * m.b,       p.b * m.a + p.d * m.b,
                    p.a * m.c + p.c * m.d,       p.b * m.c + p.d * m.d,
                    p.a * m.x + p.c * m.y + p.x, p.b * m.x + p.d * m.y + p.y};
}

static matrix local_of(const item *it) {
    double r = it->rotation;
    matrix m = {cos(r + it->skew.y) * it->scale.x,
                sin(r + it->skew.y) * it->scale.x,
                -sin(r - it->skew.x) * it->scale.y,
                cos(r - it->skew.x) * it->scale.y,
                it->position.x,
                it->position.y};
    return times(m, (matrix){1, 0, 0, 1, -it->pivot.x, -it->pivot.y});
}

/// From a node's own space to that of `stop`, or to the screen if that is no ancestor.
static matrix chain(int id, int stop) {
    matrix m = {1, 0, 0, 1, 0, 0};
    for (; id != NONE && id != stop; id = items[id].parent) m = times(local_of(&items[id]), m);
    return m;
}

static bool is_within(int id, int ancestor) {
    while (id != NONE && id != ancestor) id = items[id].parent;
    return id != NONE;
}

static int index_of(int id) {
    int index = 0;
    while (items[items[id].parent].children[index] != id) index++;
    return index;
}

static void take_out(int id) {
    if (items[id].parent == NONE) return;
    item *parent = &items[items[id].parent];
    for (int i = index_of(id); i + 1 < parent->count; i++)
        parent->children[i] = parent->children[i + 1];
    parent->count--;
    items[id].parent = NONE;
}

static void put_in(int id, int parent_id, int index) {
    item *parent = &items[parent_id];
    for (int i = parent->count++; i > index; i--) parent->children[i] = parent->children[i - 1];
    parent->children[index] = id;
    items[id].parent = parent_id;
}

static bool draws_before(const item *parent, const item *a, const item *b) {
    if (a->z != b->z) return a->z < b->z;
    return parent->by_y && a->position.y < b->position.y;
}

static int list_drawn(int id, int *list, int count) { // NOLINT(misc-no-recursion): the obvious way
    const item *it = &items[id];
    int sorted[MOST] = {0};
    for (int i = 0; i < it->count; i++) {
        int j = i;
        for (; j > 0 && draws_before(it, &items[it->children[i]], &items[sorted[j - 1]]); j--)
            sorted[j] = sorted[j - 1];
        sorted[j] = it->children[i];
    }
    bool pending = it->sprite;
    for (int i = 0; i <= it->count; i++) {
        if (pending && (i == it->count || items[sorted[i]].z >= 0)) {
            list[count++] = id;
            pending = false;
        }
        if (i < it->count && !items[sorted[i]].hidden) count = list_drawn(sorted[i], list, count);
    }
    return count;
}

/// From the unit square to a sprite's rectangle in the space of `stop`.
static matrix quad_of(int id, int stop) {
    orr_vec2 anchor = items[id].anchor;
    return times(chain(id, stop),
                 (matrix){WIDTH, 0, 0, HEIGHT, -anchor.x * WIDTH, -anchor.y * HEIGHT});
}

// Edits, made to both.

static void create(int parent) {
    int id = 0;
    while (id < MOST && items[id].alive) id++;
    if (id == MOST) return;
    item *it = &items[id];
    *it = (item){.alive = true,
                 .sprite = roll(0, 1) < 0.8f,
                 .scale = {1, 1},
                 .anchor = {0.5f, 0.5f},
                 .alpha = 1};
    it->position = roll_vec2(-200, 200);
    orr_sprite_desc desc = {.image = image, .node.position = it->position};
    it->node = it->sprite ? orr_sprite_create(items[parent].node, &desc)
                          : orr_container_create(items[parent].node, &desc.node);
    put_in(id, parent, items[parent].count);
}

static void destroy(int id) {
    orr_node_destroy(items[id].node);
    take_out(id);
    for (int other = 0; other < MOST; other++) {
        if (!items[other].alive || !is_within(other, id)) continue;
        items[other].alive = false;
        assert_false(orr_node_alive(items[other].node));
    }
}

static void check_matrix(orr_matrix actual, matrix wanted) {
    double size = 1 + fabs(wanted.a) + fabs(wanted.b) + fabs(wanted.c) + fabs(wanted.d);
    CHECK_NEAR(actual.a, wanted.a, 2e-5 * size);
    CHECK_NEAR(actual.b, wanted.b, 2e-5 * size);
    CHECK_NEAR(actual.c, wanted.c, 2e-5 * size);
    CHECK_NEAR(actual.d, wanted.d, 2e-5 * size);
    CHECK_NEAR(actual.tx, wanted.x, 5e-3 * size);
    CHECK_NEAR(actual.ty, wanted.y, 5e-3 * size);
}

static void move(int id, int parent, bool keep_place) {
    item *it = &items[id];
    matrix global = chain(id, NONE);
    int siblings = items[parent].count - (it->parent == parent);
    int index = keep_place ? siblings : orr_random_int(&luck, 0, siblings + 1);
    bool allowed = !is_within(parent, id) && index <= siblings;
    assert_int_equal(keep_place ? orr_node_reparent(it->node, items[parent].node)
                                : orr_node_insert_child(items[parent].node, it->node, index),
                     allowed);
    assert_int_equal(test_take_errors(), !allowed);
    if (!allowed) return;
    take_out(id);
    put_in(id, parent, index);
    if (!keep_place) return;
    it->position = orr_node_position(it->node);
    it->rotation = orr_node_rotation(it->node);
    it->scale = orr_node_scale(it->node);
    it->skew = orr_node_skew(it->node);
    check_matrix(orr_node_global_matrix(it->node), global);
}

static void reorder(int id, bool swap) {
    int parent = items[id].parent;
    if (parent == NONE) return;
    int index = orr_random_int(&luck, 0, items[parent].count - 1);
    int other = items[parent].children[index];
    if (swap) {
        assert_true(orr_node_swap(items[id].node, items[other].node));
        items[parent].children[index_of(id)] = other;
        items[parent].children[index] = id;
    } else {
        assert_true(orr_node_set_index(items[id].node, index));
        take_out(id);
        put_in(id, parent, index);
    }
}

static void edit_tree(int id, int parent) {
    int choice = orr_random_int(&luck, 0, 7);
    if (choice < 2) {
        move(id, parent, choice == 0);
    } else if (choice < 5) {
        reorder(id, choice == 2);
    } else if (choice < 7) {
        destroy(id);
    } else {
        orr_node_detach(items[id].node);
        take_out(id);
    }
}

static void set_something(item *it) {
    orr_node node = it->node;
    switch (orr_random_int(&luck, 0, 11)) {
    case 0: orr_node_set_rotation(node, it->rotation = roll(-7, 7)); break;
    case 1: orr_node_set_scale(node, it->scale = roll_vec2(0.7f, 1.3f)); break;
    case 2: orr_node_set_scale(node, it->scale = (orr_vec2){-it->scale.x, it->scale.y}); break;
    case 3: orr_node_set_skew(node, it->skew = roll_vec2(-0.2f, 0.2f)); break;
    case 4: orr_node_set_pivot(node, it->pivot = roll_vec2(-30, 30)); break;
    case 5: orr_node_set_z(node, it->z = (float)orr_random_int(&luck, -1, 1)); break;
    case 6: orr_node_set_alpha(node, it->alpha = roll(0, 1)); break;
    case 7: orr_node_set_sort_by_y(node, it->by_y = !it->by_y); break;
    case 8:
        it->hidden = it - items > WORLD && roll(0, 1) < 0.3f;
        orr_node_set_visible(node, !it->hidden);
        break;
    case 9:
        if (it->sprite) orr_node_set_anchor(node, it->anchor = roll_vec2(-1, 2));
        break;
    default: orr_node_set_position(node, it->position = roll_vec2(-200, 200)); break;
    }
}

// Comparisons.

static void check_point(orr_vec2 actual, matrix m, orr_vec2 point) {
    matrix moved = times(m, (matrix){0, 0, 0, 0, point.x, point.y});
    CHECK_NEAR(actual.x, moved.x, 0.02);
    CHECK_NEAR(actual.y, moved.y, 0.02);
}

static void check_bounds(orr_rect actual, int top, int stop) {
    int list[MOST];
    int count = items[top].hidden && stop != top ? 0 : list_drawn(top, list, 0);
    double least[2] = {count ? INFINITY : 0, count ? INFINITY : 0};
    double most[2] = {-least[0], -least[1]};
    for (int i = 0; i < 4 * count; i++) {
        matrix corner = times(quad_of(list[i / 4], stop), (matrix){0, 0, 0, 0, i & 1, i >> 1 & 1});
        least[0] = fmin(least[0], corner.x);
        least[1] = fmin(least[1], corner.y);
        most[0] = fmax(most[0], corner.x);
        most[1] = fmax(most[1], corner.y);
    }
    CHECK_NEAR(actual.x, least[0], 0.02);
    CHECK_NEAR(actual.y, least[1], 0.02);
    CHECK_NEAR(actual.x + actual.width, most[0], 0.02);
    CHECK_NEAR(actual.y + actual.height, most[1], 0.02);
}

static void check_node(int id) {
    const item *it = &items[id];
    orr_node node = it->node;
    CHECK_SAME(orr_node_parent(node), it->parent == NONE ? (orr_node){0} : items[it->parent].node);
    assert_int_equal(orr_node_child_count(node), it->count);
    if (it->count) {
        int index = orr_random_int(&luck, 0, it->count - 1);
        CHECK_SAME(orr_node_child(node, index), items[it->children[index]].node);
        assert_int_equal(orr_node_index(items[it->children[index]].node), index);
    }
    check_matrix(orr_node_local_matrix(node), local_of(it));
    check_matrix(orr_node_world_matrix(node), chain(id, WORLD));
    check_matrix(orr_node_global_matrix(node), chain(id, NONE));
    check_point(orr_node_world_position(node), chain(id, WORLD), it->pivot);
    check_point(orr_node_global_position(node), chain(id, NONE), it->pivot);

    orr_vec2 point = roll_vec2(-50, 50);
    int other = any_item(ROOT);
    check_point(orr_node_to_world(node, point), chain(id, WORLD), point);
    check_point(point, chain(id, WORLD), orr_node_from_world(node, point));
    check_point(point, chain(id, NONE), orr_node_from_global(node, point));
    check_point(orr_node_to_global(node, point), chain(other, NONE),
                orr_node_to_node(node, point, items[other].node));

    check_bounds(orr_node_own_bounds(node), id, id);
    check_bounds(orr_node_local_bounds(node), id, it->parent);
    check_bounds(orr_node_global_bounds(node), id, NONE);
    if (id != ROOT) check_bounds(orr_node_world_bounds(node), id, WORLD);

    double alpha = 1;
    for (int above = id; above != NONE; above = items[above].parent) alpha *= items[above].alpha;
    CHECK_NEAR(orr_node_global_alpha(node), alpha, 1e-6);
}

/// Gives whether the point hit something.
static bool check_drawing(void) {
    int wanted[MOST];
    orr_node order[MOST];
    int count = list_drawn(ROOT, wanted, 0);
    assert_int_equal(orr_node_draw_order(items[ROOT].node, order, MOST), count);
    for (int i = 0; i < count; i++) CHECK_SAME(order[i], items[wanted[i]].node);

    orr_vec2 point = orr_node_to_global(items[any_item(ROOT)].node, roll_vec2(-20, 20));
    orr_node hit = {0};
    for (int i = 0; i < count; i++) {
        matrix m = quad_of(wanted[i], NONE);
        double x = point.x - m.x, y = point.y - m.y, area = m.a * m.d - m.b * m.c;
        double off_centre =
            fmax(fabs((x * m.d - y * m.c) / area - 0.5), fabs((y * m.a - x * m.b) / area - 0.5));
        if (fabs(off_centre - 0.5) < 1e-3) return false; // on an edge, either answer is right
        if (off_centre < 0.5) hit = items[wanted[i]].node;
    }
    CHECK_SAME(orr_node_pick(items[ROOT].node, point), hit);
    return !ORR_IS_NULL(hit);
}

/// `flatness` is the share of nodes that go straight under the world, where many get an index.
static void run(uint64_t seed, float flatness) {
    luck.state = seed;
    orr_scene_clear(test_scene());
    image = test_image(test_scene(), WIDTH, HEIGHT, 0xFFFFFFFF);
    memset(items, 0, sizeof items);
    items[ROOT] = items[WORLD] = (item){.alive = true, .parent = NONE, .scale = {1, 1}, .alpha = 1};
    items[ROOT].node = orr_scene_root(test_scene());
    items[WORLD].node = test_world();
    put_in(WORLD, ROOT, 0);

    int hits = 0;
    for (int step = 0; step < 3000; step++) {
        int parent = roll(0, 1) < flatness ? WORLD : any_item(ROOT);
        int id = any_item(WORLD + 1);
        float choice = roll(0, 1);
        if (step < MOST || choice < 0.2f || id == NONE) {
            create(parent);
        } else if (choice < 0.45f) {
            edit_tree(id, parent);
        } else {
            set_something(&items[choice < 0.55f ? parent : id]);
        }
        if (step % 7 == 0) orr_scene_step(test_scene(), ORR_TICK);
        if (roll(0, 1) < 0.5f) check_node(any_item(ROOT));
        if (roll(0, 1) < 0.2f) hits += check_drawing();
    }
    assert_true(hits > 20);
}

TEST(a_deep_tree_agrees_with_the_model) {
    for (uint64_t seed = 1; seed <= 4; seed++) run(seed, 0.2f);
}

TEST(a_wide_tree_agrees_with_the_model) {
    for (uint64_t seed = 5; seed <= 8; seed++) run(seed, 0.9f);
}
