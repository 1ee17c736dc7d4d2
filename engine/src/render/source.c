// Getting the quads of a source.
#include "render/list.h"
#include "scene/extent.h"

/// This many copies of one image in a row are worth a draw call.
enum { MANY_STAMPS = 256 };

orr__box orr__list_view(const orr__list *list, uint32_t group) {
    float margin = list->groups.groups.items[group].margin;
    orr__affine inverse;
    if (!orr__affine_invert(list->groups.groups.items[group].matrix, &inverse))
        return ORR_EMPTY_BOX;
    if (margin == INFINITY) return ORR_EVERYWHERE;
    return orr__affine_box(inverse, orr__box_inflate(list->subject.window, margin + 2));
}

orr__canvas orr__list_canvas(const orr__list *list, orr_scene *scene, uint32_t group) {
    return (orr__canvas){scene, list->groups.links.items[group].slot,
                         list->groups.groups.items[group].matrix, orr__list_view(list, group),
                         .blend = list->subject.blend};
}

/// Appends an empty quad in view that stands for a source's stamps, if they are worth it.
static bool emit_stamps(orr__list *list, const orr__branch *branch, orr__box view) {
    orr__quad model;
    uint32_t count = branch->content_type->stamper->describe(branch->content, &model);
    list->stamp_run =
        ORR_MIN(count + (model.image == list->stamp_image ? list->stamp_run : 0), MANY_STAMPS);
    list->stamp_image = model.image;
    if (list->stamp_run < MANY_STAMPS) return false;
    orr_vec2 middle = {(view.min_x + view.max_x) / 2, (view.min_y + view.max_y) / 2};
    for (int i = 0; i < 4; i++) model.corners[i] = middle;
    return ORR_PUSH(list->quads, model);
}

bool orr__source_emit(orr__list *list, orr_scene *scene, orr__source *source) {
    const orr__edition held = list->images_reshaped ? (orr__edition){0} : source->edition;
    source->edition = (orr__edition){0};
    uint32_t slot = list->groups.links.items[source->group].slot;
    const orr__branch *branch = orr__branch_at(scene, slot);
    orr__group *group = &list->groups.groups.items[source->group];
    // A filter and a shader need the quads themselves.
    bool stamps =
        branch->content && branch->content_type->stamper && group->margin == 0 && !branch->effect;

    if (!stamps || !group->adjoins) list->stamp_run = 0;
    group->stamped = false;
    if (!branch->content) {
        (void)ORR_PUSH(list->quads, orr__sprite_quad(scene, slot, orr__is_shaded(branch)));
        return true;
    }
    orr__canvas canvas = orr__list_canvas(list, scene, source->group);
    canvas.quads = &list->quads;
    canvas.held = &held;
    canvas.given = &source->edition;
    if (orr__box_is_empty(canvas.view)) return true;
    group->stamped = stamps && emit_stamps(list, branch, canvas.view);
    if (!group->stamped) branch->content_type->draw(&canvas, branch->content);
    return !orr__same_edition(&held, &source->edition);
}
