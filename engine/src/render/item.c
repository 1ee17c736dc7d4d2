#include "core/color.h"
#include "render/list.h"
#include "scene/pose.h"

orr__quad orr__sprite_quad(const orr_scene *scene, uint32_t slot, bool untrimmed) {
    uint32_t image_slot = scene->look[slot].image;
    const orr__image *image = &scene->images.slots.items[image_slot];
    orr_vec2 trim = {(float)image->trim_x, (float)image->trim_y};
    orr__box source = {0, 0, (float)image->area.width, (float)image->area.height};
    if (untrimmed) {
        source = orr__box_of_rect(
            (orr_rect){-trim.x, -trim.y, (float)image->source_width, (float)image->source_height});
    }
    orr__box whole = orr__sprite_box(scene, slot);
    orr__box place = {whole.min_x + (trim.x + source.min_x) * image->pixel,
                      whole.min_y + (trim.y + source.min_y) * image->pixel,
                      whole.min_x + (trim.x + source.max_x) * image->pixel,
                      whole.min_y + (trim.y + source.max_y) * image->pixel};
    return orr__upright_quad(place, source, image_slot, ORR_WHITE);
}

orr__affine orr__list_item_matrix(const orr__list *list, const orr_scene *scene, uint32_t index) {
    orr__item item = orr__item_at(&list->items, index);
    orr__affine matrix = list->groups.groups.items[orr__group_of(item)].matrix;
    if (orr__is_free(item)) return matrix;
    return orr__affine_multiply(
        matrix, orr__node_local_at(scene, orr__item_slot(list, item), list->subject.blend));
}

orr__box orr__list_item_box(const orr__list *list, const orr_scene *scene, uint32_t index) {
    orr__item item = orr__item_at(&list->items, index);
    orr__affine matrix = orr__list_item_matrix(list, scene, index);
    if (!orr__is_free(item))
        return orr__affine_box(matrix, orr__sprite_box(scene, orr__item_slot(list, item)));
    const orr_vec2 *corners = list->quads.items[item.index].corners;
    orr__box box = ORR_EMPTY_BOX;
    for (int i = 0; i < 4; i++) box = orr__box_include(box, orr__affine_apply(matrix, corners[i]));
    return box;
}

orr__paint orr__list_item_paint(const orr__list *list, const orr_scene *scene, uint32_t index) {
    orr__item item = orr__item_at(&list->items, index);
    const orr__group *group = &list->groups.groups.items[orr__group_of(item)];
    orr__look look = {.alpha = 1};
    if (orr__is_free(item)) {
        look.tint = list->quads.items[item.index].color;
    } else {
        look = scene->look[orr__item_slot(list, item)];
    }
    uint32_t own = look.flags & ORR_FLAG_BLEND;
    orr__paint paint = {.blend = own ? own : group->blend};
    float alpha = look.alpha * group->color[3] * (float)(int)(look.tint >> 24);
    if (paint.blend != ORR_BLEND_ADD) paint.color = (uint32_t)(int)(alpha + 0.5f) << 24;
    for (int i = 0; i < 3; i++) {
        float tint = (float)(int)(look.tint >> 8 * i & 255) * (1.0f / 255);
        paint.color |= (uint32_t)(int)(tint * group->color[i] * alpha + 0.5f) << 8 * i;
    }
    return paint;
}
