// What the inspector tells of one node.
#include "app/inspector/state.h"
#include "collision/world.h"
#include "core/file.h"
#include "scene/content.h"
#include "scene/pose.h"

#include <orrery/bounds.h>
#include <orrery/collider.h>
#include <orrery/transform.h>
#include <stdio.h>
#include <string.h>

enum { LINE = 19, HEADING_WIDTH = 56, COLUMN_WIDTH = 100, SMALL = 11 };

// Far enough off any screen that a line to there looks right, and near enough to be finite.
#define FARTHEST 1e6f

const char *orr__node_noun(orr_node node) {
    orr__ref ref = orr__living(node);
    const orr__branch *branch = orr__branch_at(ref.scene, ref.slot);
    if (branch->content_type) return branch->content_type->kind.name;
    return ref.scene->look[ref.slot].image ? "sprite" : "container";
}

const char *orr__node_title(orr_node node) {
    orr__ref ref = orr__living(node);
    if (*orr_node_name(node)) return orr_node_name(node);
    if (ref.slot <= ORR_WORLD_SLOT) return ref.slot == ORR_ROOT_SLOT ? "root" : "world";
    if (!strcmp(orr__node_noun(node), "text") && *orr_text_string(node))
        return orr_text_string(node);
    const orr_kind *kind;
    for (int i = 0; (kind = orr__node_kind(ref.scene, ref.slot, i)); i++)
        if (kind->tick && kind->name) return kind->name;
    const char *path = ref.scene->images.slots.items[ref.scene->look[ref.slot].image].path;
    return path ? orr__path_name(path) : orr__node_noun(node);
}

// Hundredths are shown only where there is room for them, and a zero has no sign.
static double shown(float value) {
    double places = fabsf(value) < 100 ? 100 : fabsf(value) < 10000 ? 10 : 1;
    return round((double)value * places) / places + 0.0;
}

static void show_pair(orr__sidebar *sidebar, orr__label *cell, float x, float y) {
    cell->y += LINE;
    orr__sidebar_label(sidebar, *cell, "%.7g, %.7g", shown(x), shown(y));
}

typedef struct pose {
    const char *space;
    orr_vec2 position;
    float rotation;
    orr_vec2 scale;
    orr_rect bounds;
} pose;

static pose pose_of(const char *space, orr_vec2 position, orr_matrix m, orr_rect bounds) {
    orr_vec2 x = {m.a, m.b};
    orr_vec2 y = {m.c, m.d};
    orr_vec2 scale = {orr_vec2_length(x), copysignf(orr_vec2_length(y), orr_vec2_cross(x, y))};
    return (pose){space, position, orr_vec2_angle(x), scale, bounds};
}

static void show_column(orr__sidebar *sidebar, pose column, float right, float y) {
    orr__label cell = {right, y, COLUMN_WIDTH - 4, ORR_ALIGN_RIGHT, ORR_INK_DIM, SMALL};
    orr__sidebar_label(sidebar, cell, "%s", column.space);
    cell.color = ORR_INK;
    show_pair(sidebar, &cell, column.position.x, column.position.y);
    cell.y += LINE;
    orr__sidebar_label(sidebar, cell, "%.7g\xC2\xB0", shown(column.rotation * 360 / ORR_TAU));
    show_pair(sidebar, &cell, column.scale.x, column.scale.y);
    show_pair(sidebar, &cell, column.bounds.x, column.bounds.y);
    show_pair(sidebar, &cell, column.bounds.width, column.bounds.height);
}

static void show_table(orr__sidebar *sidebar, orr_node node, float y) {
    static const char *const headings[] = {"Position", "Rotation", "Scale", "Bounds at", "Size"};
    for (size_t i = 0; i < ORR_COUNT_OF(headings); i++) {
        orr__label heading = {ORR_SIDEBAR_MARGIN, y + (float)(LINE * (i + 1)), .color = ORR_INK_DIM,
                              .size = SMALL};
        orr__sidebar_label(sidebar, heading, "%s", headings[i]);
    }
    const pose columns[] = {
        {"Local", orr_node_position(node), orr_node_rotation(node), orr_node_scale(node),
         orr_node_local_bounds(node)},
        pose_of("World", orr_node_world_position(node), orr_node_world_matrix(node),
                orr_node_world_bounds(node)),
        pose_of("Global", orr_node_global_position(node), orr_node_global_matrix(node),
                orr_node_global_bounds(node)),
    };
    for (size_t i = 0; i < ORR_COUNT_OF(columns); i++) {
        float right = (float)(ORR_SIDEBAR_MARGIN + HEADING_WIDTH + COLUMN_WIDTH * (i + 1));
        show_column(sidebar, columns[i], right, y);
    }
}

static void show_kinds(orr__sidebar *sidebar, orr_node node, orr__label line) {
    orr__ref ref = orr__living(node);
    char names[128] = "";
    size_t used = 0;
    const orr_kind *kind;
    for (int i = 0; used < sizeof names && (kind = orr__node_kind(ref.scene, ref.slot, i)); i++)
        used += (size_t)snprintf(names + used, sizeof names - used, "%s%s", i ? ", " : "",
                                 kind->name ? kind->name : "unnamed");
    orr__sidebar_label(sidebar, line, "Data: %s", used ? names : "none");
}

static int count_colliders(orr_node node) {
    orr__ref ref = orr__living(node);
    int count = 0;
    for (uint32_t body = orr__first_body(ref.scene, ref.slot); body; count++)
        body = orr__world_of(ref.scene)->bodies.items[body].next;
    return count;
}

void orr__details_show(orr__sidebar *sidebar, orr_node node, float y) {
    orr__label line = {ORR_SIDEBAR_MARGIN, y + LINE, ORR_SIDEBAR_WIDTH - 2 * ORR_SIDEBAR_MARGIN,
                       .color = ORR_INK_ACCENT, .size = 14};
    orr__sidebar_label(sidebar, line, "%s%s", orr__node_title(node),
                       orr_node_visible(node) ? "" : " (hidden)");
    show_table(sidebar, node, y + 2 * LINE + 2);

    line = (orr__label){line.x, y + 8 * LINE + 8, line.width, .color = ORR_INK_DIM, .size = SMALL};
    orr__sidebar_label(sidebar, line,
                       "Z %g    Alpha %g    Tint #%06X    Colliders %d    Contacts %d",
                       shown(orr_node_z(node)), shown(orr_node_alpha(node)),
                       (unsigned)orr_color_rgb(orr_node_tint(node)), count_colliders(node),
                       orr_node_contacts(node, NULL, 0));
    line.y += LINE;
    show_kinds(sidebar, node, line);
}

static orr_vec2 on_sidebar(const orr__sidebar *sidebar, orr__affine to_screen, float x, float y) {
    orr_vec2 point = orr__sidebar_point(sidebar, orr__affine_apply(to_screen, (orr_vec2){x, y}));
    return (orr_vec2){orr__min(orr__max(point.x, -FARTHEST), FARTHEST),
                      orr__min(orr__max(point.y, -FARTHEST), FARTHEST)};
}

void orr__details_outline(orr__sidebar *sidebar, orr_node node, float blend) {
    orr__ref ref = orr__living(node);
    orr__affine m = orr__node_global_at(ref.scene, ref.slot, blend);

    orr__box box = orr__box_of_rect(orr_node_own_bounds(node));
    const orr_vec2 corners[] = {
        on_sidebar(sidebar, m, box.min_x, box.min_y), on_sidebar(sidebar, m, box.max_x, box.min_y),
        on_sidebar(sidebar, m, box.max_x, box.max_y), on_sidebar(sidebar, m, box.min_x, box.max_y)};
    orr_style style = {.stroke = orr_rgb(ORR_INK_ACCENT), .width = 2, .join = ORR_JOIN_ROUND};
    orr_graphics_polygon(sidebar->figures, corners, 4, &style);

    orr_vec2 pivot = orr_node_pivot(node);
    style.fill = orr_rgb(ORR_PAPER);
    orr_graphics_circle(sidebar->figures, on_sidebar(sidebar, m, pivot.x, pivot.y), 4, &style);
}
