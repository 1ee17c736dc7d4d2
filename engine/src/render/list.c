#include "render/list.h"

#include "core/kernel.h"
#include "scene/cull.h"
#include "scene/edit.h"
#include "scene/effect.h"
#include "scene/extent.h"
#include "scene/walk.h"

#include <string.h>

/// This many copies of one image in a row are worth a draw call.
enum { MANY_STAMPS = 256 };

enum { PROBES = 64, PIECE = 512 };

/// The part of a group's space that can be seen; empty if the group is flat.
static orr__box view_of(const orr__list *list, uint32_t group, float margin) {
    orr__affine inverse;
    if (!orr__affine_invert(list->groups.groups.items[group].matrix, &inverse))
        return ORR_EMPTY_BOX;
    if (margin == INFINITY) return ORR_EVERYWHERE;
    return orr__affine_box(inverse, orr__box_inflate(list->subject.window, margin + 2));
}

orr__canvas orr__list_canvas(const orr__list *list, orr_scene *scene, const orr__source *source) {
    return (orr__canvas){scene,
                         list->groups.links.items[source->group].slot,
                         list->groups.groups.items[source->group].matrix,
                         view_of(list, source->group, source->margin),
                         list->subject.blend,
                         NULL};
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

/// Appends a source's quads, and returns how many it gave.
static uint32_t emit(orr__list *list, orr_scene *scene, const orr__source *source) {
    uint32_t first = list->quads.count;
    uint32_t slot = list->groups.links.items[source->group].slot;
    const orr__branch *branch = orr__branch_at(scene, slot);
    // A filter and a shader need the quads themselves.
    bool stamps =
        branch->content && branch->content_type->stamper && source->margin == 0 && !branch->effect;
    if (!stamps || !source->adjoins) list->stamp_run = 0;
    list->groups.groups.items[source->group].stamped = false;
    if (!branch->content) {
        return ORR_PUSH(list->quads, orr__sprite_quad(scene, slot, orr__is_shaded(branch)));
    }
    orr__canvas canvas = orr__list_canvas(list, scene, source);
    canvas.quads = &list->quads;
    if (orr__box_is_empty(canvas.view)) return 0;
    if (stamps && emit_stamps(list, branch, canvas.view)) {
        list->groups.groups.items[source->group].stamped = true;
    } else {
        branch->content_type->draw(&canvas, branch->content);
    }
    return list->quads.count - first;
}

/// A level's mark is its group.
typedef struct builder {
    orr__visitor visitor;
    orr__list *list;
    uint32_t filters;    ///< How many are open.
    uint32_t shaders;    ///< How many of those have a shader.
    uint32_t source_end; ///< The item after the latest source's.
    uint32_t known;      ///< How many items the picture before had.
    bool failed;
} builder;

/// How far past the window things may show through the open filters. A shader is told the bounds
/// of its whole subtree, so under one nothing can be left out.
static float margin_of(const builder *build) {
    return build->shaders ? INFINITY : (float)build->filters * ORR_WIDEST_MARGIN;
}

/// Gives whether any item is now another than it was.
ORR_KERNEL(bool, overwrite,
           (orr__item *restrict items, const uint32_t *indices, uint32_t group, size_t count),
           (items, indices, group, count)) {
    uint32_t differences = 0;
    for (size_t i = 0; i < count; i++) {
        differences |= (items[i].index ^ indices[i]) | (items[i].group ^ group);
        items[i] = (orr__item){indices[i], group};
    }
    return differences;
}

/// Adds items of one group over those of the picture before, and notes which of them differ.
static void append(builder *build, uint32_t group, const uint32_t *indices, uint32_t count) {
    orr__list *list = build->list;
    uint32_t first = list->items.count;
    build->failed |= !ORR_RESERVE(list->items, (size_t)first + count);
    if (build->failed) return;
    uint32_t end = list->items.count = first + count;
    if (build->known < end) {
        // No item is in group zero.
        memset(list->items.items + build->known, 0, (end - build->known) * sizeof(orr__item));
        build->known = end;
    }
    for (uint32_t at = first; at < end; at += PIECE) {
        uint32_t length = ORR_MIN(PIECE, end - at);
        if (overwrite(list->items.items + at, indices + (at - first), group, length))
            orr__range_include(&list->changed, at, at + length);
    }
}

static void append_quads(builder *build, uint32_t group, uint32_t first, uint32_t end) {
    build->list->first_free = ORR_MIN(build->list->first_free, build->list->items.count);
    for (; first < end; first += PIECE) {
        uint32_t indices[PIECE];
        uint32_t count = ORR_MIN(PIECE, end - first);
        for (uint32_t i = 0; i < count; i++) indices[i] = first + i;
        append(build, group | ORR_FREE_QUAD, indices, count);
    }
}

static void add_step(builder *build, orr__step_type type, uint32_t group) {
    orr__list *list = build->list;
    uint32_t item = list->items.count;
    if (type == ORR_END_FILTER && !build->failed) {
        orr__step *start = &list->steps.items[list->steps.count - 1];
        while (start->type != ORR_BEGIN_FILTER || start->group != group) start--;
        start->end_item = item;
    }
    build->failed |= !ORR_PUSH(list->steps, (orr__step){type, item, group, 0});
}

static bool has_mask(const orr__effect *effect) {
    return effect->has_mask_rect || !ORR_IS_NULL(effect->mask_sprite);
}

static orr__group_role role_of(const orr__list *list, uint32_t slot, const orr__branch *branch) {
    if (list->subject.own_space && slot == list->subject.top) return ORR_ROLE_OWN_SPACE;
    bool rare = branch->skewed || branch->effect || slot == ORR_WORLD_SLOT;
    return rare ? ORR_ROLE_RARE_NODE : ORR_ROLE_NODE;
}

static bool enter(orr__visitor *visitor, const orr__level *parent, orr__level *level) {
    builder *build = (builder *)visitor;
    orr__list *list = build->list;
    const orr__branch *branch = orr__branch_at(visitor->scene, level->slot);
    level->mark = orr__groups_add(&list->groups, level->slot, parent->mark,
                                  role_of(list, level->slot, branch));
    build->failed |= !level->mark;
    if (build->failed) return false;

    if (branch->effect && has_mask(branch->effect)) {
        add_step(build, ORR_BEGIN_MASK, level->mark);
        // A mask that dies cannot tell the nodes that it masked, which then stop being layers.
        orr_node mask = branch->effect->mask_sprite;
        if (!ORR_IS_NULL(mask) && !orr_node_alive(mask))
            orr__branch_touch(visitor->scene, level->slot);
    }
    if (branch->effect && branch->effect->has_filter) {
        add_step(build, ORR_BEGIN_FILTER, level->mark);
        build->filters++;
        build->shaders += !ORR_IS_NULL(branch->effect->filter.shader);
    }
    if (visitor->cull && orr__cull_pays(branch)) {
        orr__groups_settle(&list->groups, visitor->scene);
        level->view = view_of(list, level->mark, margin_of(build));
    }
    return true;
}

static void leave(orr__visitor *visitor, orr__level *level) {
    builder *build = (builder *)visitor;
    const orr__effect *effect = orr__branch_at(visitor->scene, level->slot)->effect;
    if (effect && effect->has_filter) {
        add_step(build, ORR_END_FILTER, level->mark);
        build->filters--;
        build->shaders -= !ORR_IS_NULL(effect->filter.shader);
    }
    if (effect && has_mask(effect)) add_step(build, ORR_END_MASK, level->mark);
}

static void add_sprites(orr__visitor *visitor, orr__level *level, const uint32_t *slots,
                        uint32_t count) {
    append((builder *)visitor, level->mark, slots, count);
}

static void add_self(orr__visitor *visitor, orr__level *level) {
    builder *build = (builder *)visitor;
    orr__list *list = build->list;
    const orr__branch *branch = orr__branch_at(visitor->scene, level->slot);
    orr__group_link link = list->groups.links.items[level->mark];
    if (!branch->content && link.role == ORR_ROLE_NODE) {
        append(build, link.parent, &level->slot, 1);
        return;
    }
    orr__source source = {level->mark, 0, margin_of(build), list->items.count == build->source_end};
    if (branch->content && branch->content_type->world_space) {
        source.group =
            orr__groups_add(&list->groups, level->slot, level->mark, ORR_ROLE_WORLD_SPACE);
    }
    uint32_t first = list->quads.count;
    orr__groups_settle(&list->groups, visitor->scene);
    if (source.group) source.count = emit(list, visitor->scene, &source);
    build->failed |= !source.group || !ORR_PUSH(list->sources, source);
    append_quads(build, source.group, first, first + source.count);
    build->source_end = list->items.count;
}

static void empty(orr__list *list) {
    list->items.count = 0;
    list->first_free = UINT32_MAX;
    list->quads.count = list->sources.count = list->steps.count = 0;
    orr__groups_clear(&list->groups);
}

static bool rebuild(orr__list *list, orr_scene *scene, bool cull) {
    builder build = {{scene, cull, enter, add_self, add_sprites, leave, 0, false},
                     list,
                     .source_end = UINT32_MAX,
                     .known = list->items.count};
    list->layout_version = scene->layout_version;
    empty(list);
    orr__level outer = {.mark = ORR_GROUP_OUTER};
    const orr__subject *subject = &list->subject;
    bool shown = subject->own_space || !(scene->look[subject->top].flags & ORR_FLAG_HIDDEN);
    bool whole = !shown || orr__walk(&build.visitor, subject->top, outer);
    if (!subject->own_space && scene->overlay)
        whole &= orr__walk(&build.visitor, scene->overlay, outer);
    if (!whole || build.failed) {
        empty(list);
        list->complete = false;
        return false;
    }
    orr__groups_settle(&list->groups, scene);
    list->complete = build.visitor.culled == 0;
    if (!cull) return true;

    // Where culling saves little, a list of everything is cheaper, because it can be kept. A GPU
    // drops an unseen quad for next to nothing, so there it must save more.
    list->node_count = scene->node_count;
    uint32_t listed = list->items.count - list->quads.count + list->sources.count;
    uint32_t unlisted = build.visitor.culled_branches
                            ? scene->node_count - ORR_MIN(listed, scene->node_count)
                            : build.visitor.culled;
    list->worth_culling = unlisted > (subject->software ? listed / 4 : listed);
    return true;
}

/// Looks at a few items, other ones each time, to see whether many are out of sight.
static bool much_is_unseen(orr__list *list, const orr_scene *scene) {
    uint32_t count = list->items.count;
    uint32_t unseen = 0;
    for (uint32_t i = 0; count >= PROBES && i < PROBES; i++) {
        list->probe += 0x9E3779B9u; // the golden ratio spreads them evenly
        uint32_t index = (uint32_t)((uint64_t)list->probe * count >> 32);
        unseen += !orr__box_overlaps(orr__list_item_box(list, scene, index), list->subject.window);
        if (i == PROBES / 8 && unseen == 0) break;
    }
    // Well past the share at which culling stops, so that chance does not flip between the two.
    return unseen > (list->subject.software ? PROBES * 7 / 16 : PROBES * 3 / 4);
}

/// Gets the free quads anew. Gives false if any source now has another number of them.
static bool refill(orr__list *list, orr_scene *scene) {
    list->quads.count = 0;
    for (uint32_t i = 0; i < list->sources.count; i++) {
        if (emit(list, scene, &list->sources.items[i]) != list->sources.items[i].count)
            return false;
    }
    return true;
}

static bool can_keep(const orr__list *list, const orr_scene *scene, const orr__subject *subject) {
    bool resorted = scene->y_sorted_count && scene->column_marks[ORR_POSITION] >= list->least_mark;
    return list->complete && !list->restless && !resorted &&
           list->layout_version == scene->layout_version && list->subject.top == subject->top;
}

/// Changing over sends everything again, so each way is kept until it is clearly the worse.
static void choose_copy(orr__list *list, const orr_scene *scene) {
    uint64_t sprites = list->items.count - list->quads.count;
    bool by_slot = scene->slot_count <= (sprites + 256) * (list->by_slot ? 6 : 3);
    list->afresh |= by_slot != list->by_slot;
    list->by_slot = by_slot;
}

bool orr__list_update(orr__list *list, orr_scene *scene, const orr__subject *subject) {
    list->afresh = !list->drawn;
    list->drawn = false;
    list->changed = ORR_NO_RANGE;
    list->restyled = list->groups.restyled;
    list->least_mark = orr__least_new_mark(scene, list->groups.tick);
    bool keep = can_keep(list, scene, subject);
    uint32_t quad_count = list->quads.count;
    list->subject = *subject;
    // Only a branch notes when it changes, but the top is a group even if it is a lone sprite.
    if (!scene->branch_of[subject->top]) orr__branch_touch(scene, subject->top);
    if (!orr__groups_begin(&list->groups, subject->outer, subject->blend)) return false;

    if (keep) {
        orr__groups_settle(&list->groups, scene);
        keep = refill(list, scene);
    }
    bool cull = list->worth_culling || scene->node_count > 2 * list->node_count;
    if (!keep && !rebuild(list, scene, cull)) return false;
    if (list->complete && much_is_unseen(list, scene)) {
        list->worth_culling = true;
        list->complete = false;
    }
    list->restless = list->quads.count != quad_count;
    list->groups.tick = scene->tick;
    list->groups.restyled = scene->restyled.count;
    choose_copy(list, scene);
    return true;
}

void orr__list_destroy(orr__list *list) {
    orr__free(list->items.items);
    orr__free(list->quads.items);
    orr__free(list->sources.items);
    orr__free(list->steps.items);
    orr__groups_destroy(&list->groups);
}
