#include "scene/panel/panel.h"

#include "core/color.h"

static bool check_size(orr_vec2 size, const char *caller) {
    return orr__check_amount(size.x, caller, "size") && orr__check_amount(size.y, caller, "size");
}

orr__made orr__panel_create(orr_node parent, const orr_sprite_desc *desc, orr_vec2 size,
                            bool zero_size, const orr__content_type *type, const char *caller) {
    if (!check_size(size, caller) ||
        !orr__check_range((int)desc->anchor, 0, ORR_ANCHOR_BOTTOM_RIGHT, caller, "anchor")) {
        return (orr__made){0};
    }
    orr__made made = orr__content_create(parent, &desc->node, type, caller);
    if (!made.content) return made;
    uint32_t slot = orr__image_hold(made.scene, desc->image, caller);
    const orr__image *image = &made.scene->images.slots.items[slot];
    if (size.x == 0 && size.y == 0 && !zero_size) size = orr__image_size(image);
    *(orr__panel *)made.content = (orr__panel){made.scene, slot, size};
    orr__node_init_anchor(made.scene, made.slot, desc->anchor, image->pivot);
    return made;
}

void orr__panel_destroy(orr_node node, void *content) {
    (void)node;
    const orr__panel *panel = content;
    if (panel->scene) orr__image_drop(panel->scene, panel->image);
}

orr__box orr__panel_bounds(orr_scene *scene, uint32_t slot, void *content) {
    return orr__anchored_box(scene, slot, ((const orr__panel *)content)->size);
}

bool orr__panel_draw_grid(const orr__canvas *canvas, uint32_t image, const orr__span *columns,
                          int column_count, const orr__span *rows, int row_count) {
    orr__quads *quads = canvas->quads;
    if (!ORR_RESERVE(*quads, quads->count + (size_t)column_count * (size_t)row_count)) return false;
    for (const orr__span *y = rows; y < rows + row_count; y++) {
        for (const orr__span *x = columns; x < columns + column_count; x++) {
            orr__box place = {x->from, y->from, x->to, y->to};
            orr__box source = {x->source_from, y->source_from, x->source_to, y->source_to};
            quads->items[quads->count++] = orr__upright_quad(place, source, image, ORR_WHITE);
        }
    }
    return true;
}

static orr__panel *get_panel(orr_node node, const char *caller) {
    orr__ref ref = orr__node_resolve(node, caller);
    if (!ref.scene) return NULL;
    const orr__branch *branch = orr__branch_at(ref.scene, ref.slot);
    if (branch->content_type == &orr__tiling_type ||
        branch->content_type == &orr__nine_slice_type) {
        return branch->content;
    }
    orr_error_report("%s: the node is neither a tiling sprite nor a nine-slice", caller);
    return NULL;
}

void orr_panel_set_size(orr_node panel, orr_vec2 size) {
    orr__panel *content = get_panel(panel, __func__);
    if (!content || !check_size(size, __func__)) return;
    content->size = size;
    orr__content_changed(panel);
}

void orr_panel_set_image(orr_node panel, orr_image image) {
    orr__panel *content = get_panel(panel, __func__);
    if (!content) return;
    orr_scene *scene = content->scene;
    uint32_t slot = orr__image_hold(scene, image, __func__);
    orr__image_drop(scene, content->image);
    content->image = slot;
    orr__look *look = &scene->look[orr__handle_slot(panel.index)];
    if (!(look->flags & ORR_FLAG_OWN_ANCHOR)) look->anchor = scene->images.slots.items[slot].pivot;
    orr__content_changed(panel);
}
