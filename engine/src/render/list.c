#include "render/list.h"

#include "render/listing.h"
#include "render/mend.h"
#include "scene/edit.h"

enum { PROBES = 64 };

static void empty(orr__list *list) {
    orr__items_start(&list->items);
    orr__groups_clear(&list->groups);
    memset(list->vacant, 0, sizeof list->vacant);
    list->quads.count = list->sources.count = list->steps.count = list->free_count = 0;
}

static uint32_t sprite_count(const orr__list *list) {
    return list->items.count - list->free_count;
}

/// Where culling saves little, a list of everything is cheaper, because it can be kept. A GPU drops
/// an unseen quad for next to nothing, so there it must save more.
static void weigh_culling(orr__list *list, const orr__visitor *walked) {
    uint32_t nodes = list->node_count = walked->scene->node_count;
    uint32_t listed = sprite_count(list) + list->sources.count;
    uint32_t unlisted = walked->culled_branches ? nodes - ORR_MIN(listed, nodes) : walked->culled;
    list->worth_culling = unlisted > (list->subject.software ? listed / 4 : listed);
}

static bool rebuild(orr__list *list, orr_scene *scene) {
    const orr__subject *subject = &list->subject;
    orr__listing listing = orr__listing_of(list, scene, NULL);
    listing.visitor.cull = list->worth_culling || scene->node_count > 2 * list->node_count;
    list->rearranged = scene->rearranged.count;
    list->heights.count = 0;
    empty(list);
    if (subject->own_space || !(scene->look[subject->top].flags & ORR_FLAG_HIDDEN))
        orr__list_subtree(&listing, subject->top, ORR_GROUP_OUTER);
    if (!subject->own_space && scene->overlay)
        orr__list_subtree(&listing, scene->overlay, ORR_GROUP_OUTER);
    bool whole = !listing.failed && orr__changes_reserve(&list->quad_changes, list->quads.count);
    if (!whole) empty(list);
    orr__items_finish(&list->items);
    orr__groups_settle(&list->groups, scene);
    orr__changes_note_run(&list->quad_changes, 0, list->quads.count);
    list->complete = whole && listing.visitor.culled == 0;
    if (whole && listing.visitor.cull) weigh_culling(list, &listing.visitor);
    return whole;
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

/// Changing over sends everything again, so each way is kept until it is clearly the worse.
static void choose_copy(orr__list *list, const orr_scene *scene) {
    uint64_t sprites = sprite_count(list);
    bool by_slot = scene->slot_count <= (sprites + 256) * (list->by_slot ? 6 : 3);
    list->afresh |= by_slot != list->by_slot;
    list->by_slot = by_slot;
}

static void forget_changes(orr__list *list) {
    orr__changes_clear(&list->items.store_changes);
    orr__changes_clear(&list->items.sign_changes);
    orr__changes_clear(&list->quad_changes);
}

bool orr__list_update(orr__list *list, orr_scene *scene, const orr__subject *subject) {
    list->afresh = !list->drawn;
    list->drawn = false;
    list->restyled = list->groups.restyled;
    list->least_mark = orr__least_new_mark(scene, list->groups.tick);
    list->images_changed = list->images_version != scene->images.version;
    list->images_version = scene->images.version;
    forget_changes(list);
    bool keep = list->complete && !list->restless && list->subject.top == subject->top;
    uint32_t free_count = list->free_count;
    list->subject = *subject;
    // Only a branch notes when it changes, but the top is a group even if it is a lone sprite.
    if (!scene->branch_of[subject->top]) orr__branch_touch(scene, subject->top);
    if (!orr__groups_begin(&list->groups, subject->outer, subject->blend)) return false;
    if (!(keep && orr__list_mend(list, scene)) && !rebuild(list, scene)) return false;

    if (list->complete && much_is_unseen(list, scene)) {
        list->worth_culling = true;
        list->complete = false;
    }
    list->groups.tick = scene->tick;
    list->groups.restyled = scene->restyled.count;
    choose_copy(list, scene);
    list->mendable =
        scene->slot_count <= (list->items.count + list->groups.count + UINT64_C(256)) * 16;
    list->restless = !list->mendable && list->free_count != free_count;
    orr__list_note_heights(list, scene);
    return true;
}

void orr__list_destroy(orr__list *list) {
    void *arrays[] = {list->quads.items,   list->quad_changes.pieces.items,
                      list->sources.items, list->steps.items,
                      list->heights.items, list->edited.items};
    for (size_t i = 0; i < ORR_COUNT_OF(arrays); i++) orr__free(arrays[i]);
    orr__items_destroy(&list->items);
    orr__groups_destroy(&list->groups);
}
