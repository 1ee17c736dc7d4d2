// The tree, as rows. Only those on show are visited, so a million children cost no more than ten.
#include "app/inspector/state.h"

#include <orrery/tree.h>

enum { ROW_HEIGHT = 20, INDENT = 14, DEEPEST_INDENT = 12, ROWS_ABOVE_REVEALED = 4 };

static int find_open(const orr__tree_view *tree, orr_node node) {
    for (int i = 0; i < ORR_OPEN_BRANCHES; i++)
        if (ORR_SAME(tree->open[i], node)) return i;
    return -1;
}

static bool shows_children(const orr__tree_view *tree, orr_node node) {
    return orr_node_child_count(node) > 0 && find_open(tree, node) >= 0;
}

void orr__tree_view_set_open(orr__tree_view *tree, orr_node node, bool open) {
    int found = find_open(tree, node);
    if (found >= 0) tree->open[found] = (orr_node){0};
    if (open) tree->open[tree->opened++ % ORR_OPEN_BRANCHES] = node;
}

static orr_node row_after(const orr__tree_view *tree, orr_node node) {
    orr__ref ref = orr__living(node);
    uint32_t next = orr__node_next(ref.scene, ORR_ROOT_SLOT, ref.slot, shows_children(tree, node));
    return orr__node_handle(ref.scene, next);
}

static orr_node row_before(const orr__tree_view *tree, orr_node node) {
    orr_node parent = orr_node_parent(node);
    int index = orr_node_index(node);
    if (index <= 0) return parent;
    node = orr_node_child(parent, index - 1);
    while (shows_children(tree, node)) node = orr_node_child(node, orr_node_child_count(node) - 1);
    return node;
}

// Kept as a place rather than a node, so that the view stays put when its first row dies.
static void set_first_row(orr__tree_view *tree, orr_node node) {
    tree->first_parent = orr_node_parent(node);
    tree->first_index = orr_node_index(node);
}

static orr_node first_row(const orr__tree_view *tree, orr_scene *scene) {
    orr_node root = orr_scene_root(scene);
    orr_node parent = tree->first_parent;
    if (!orr_node_alive(parent) || !orr_node_is_within(parent, root)) return root;
    int count = orr_node_child_count(parent);
    return count ? orr_node_child(parent, ORR_MIN(tree->first_index, count - 1)) : parent;
}

void orr__tree_view_reveal(orr__tree_view *tree, orr_node node) {
    tree->selected = node;
    if (ORR_IS_NULL(node)) return;
    orr_node above = orr_node_parent(node);
    for (int i = 0; i < ORR_OPEN_BRANCHES / 2 && !ORR_IS_NULL(above); i++) {
        orr__tree_view_set_open(tree, above, true);
        above = orr_node_parent(above);
    }
    set_first_row(tree, node);
    tree->scroll = -ROWS_ABOVE_REVEALED;
}

// Moves by up to `rows`, downwards if positive, and takes off those that it moved.
static orr_node move(const orr__tree_view *tree, orr_node node, int *rows) {
    while (*rows != 0) {
        orr_node next = *rows > 0 ? row_after(tree, node) : row_before(tree, node);
        if (ORR_IS_NULL(next)) break;
        node = next;
        *rows += *rows > 0 ? -1 : 1;
    }
    return node;
}

static orr_node scroll(orr__tree_view *tree, orr_scene *scene, int room) {
    int rows = (int)tree->scroll;
    tree->scroll -= (float)rows;
    orr_node first = move(tree, first_row(tree, scene), &rows);
    // Back up rather than leave rows empty at the end.
    int empty = room - 1;
    move(tree, first, &empty);
    rows = -empty;
    first = move(tree, first, &rows);
    set_first_row(tree, first);
    return first;
}

static float indent_of(orr_node node) {
    int depth = 0;
    while (depth < DEEPEST_INDENT && !ORR_IS_NULL(node = orr_node_parent(node))) depth++;
    return (float)(depth * INDENT);
}

static void draw_arrow(orr__sidebar *sidebar, orr_vec2 centre, bool open) {
    orr_vec2 points[3];
    for (int i = 0; i < 3; i++) {
        float angle = ORR_TAU * ((float)i / 3 + (open ? 0.25f : 0));
        points[i] = orr_vec2_add(centre, orr_vec2_polar(angle, 4.5f));
    }
    orr_graphics_polygon(sidebar->figures, points, 3, &(orr_style){.fill = orr_rgb(ORR_INK_DIM)});
}

static void show_row(orr__tree_view *tree, orr__sidebar *sidebar, orr_node node, orr_rect row) {
    float x = row.x + indent_of(node) + INDENT + 4;
    float y = row.y + row.height / 2;
    int children = orr_node_child_count(node);
    if (children &&
        orr__sidebar_take_click(sidebar, (orr_rect){row.x, row.y, x - row.x, row.height}))
        orr__tree_view_set_open(tree, node, !shows_children(tree, node));
    if (orr__sidebar_take_click(sidebar, row)) tree->selected = node;

    bool selected = ORR_SAME(tree->selected, node);
    if (selected || orr__sidebar_hovers(sidebar, row))
        orr__sidebar_box(sidebar, row, 4, orr_rgb(selected ? ORR_PAPER_CHOSEN : ORR_PAPER_RAISED));
    if (children) draw_arrow(sidebar, (orr_vec2){x - 10, y}, shows_children(tree, node));

    float right = row.x + row.width - 6;
    uint32_t color = orr_node_visible(node) ? ORR_INK : ORR_INK_DIM;
    orr__sidebar_label(sidebar, (orr__label){x, y, right - x - 120, .color = color}, "%s",
                       orr__node_title(node));
    orr__label note = {right, y, .align = ORR_ALIGN_RIGHT, .color = ORR_INK_DIM, .size = 11};
    if (children) {
        orr__sidebar_label(sidebar, note, "%s + %d", orr__node_noun(node), children);
    } else {
        orr__sidebar_label(sidebar, note, "%s", orr__node_noun(node));
    }
}

void orr__tree_view_show(orr__tree_view *tree, orr__sidebar *sidebar, orr_scene *scene,
                         orr_rect rect) {
    int room = (int)(rect.height / ROW_HEIGHT);
    if (room <= 0) return;
    orr_node node = scroll(tree, scene, room);
    for (int i = 0; i < room && !ORR_IS_NULL(node); i++, node = row_after(tree, node)) {
        float y = rect.y + (float)(i * ROW_HEIGHT);
        show_row(tree, sidebar, node, (orr_rect){rect.x, y, rect.width, ROW_HEIGHT});
    }
}
