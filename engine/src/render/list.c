#include "render/list.h"

#include "render/listing.h"
#include "render/mend.h"
#include "scene/edit.h"

enum { PROBES = 64 };

/// In pictures.
enum { LONGEST_CULLING_PAUSE = 255, LONGEST_MENDING_PAUSE = 15 };

static bool empty(orr__list *list, bool by_slot) {
    orr__items_start(&list->items);
    orr__groups_clear(&list->groups);
    memset(list->vacant, 0, sizeof list->vacant);
    list->quads.count = list->sources.count = list->steps.count = list->free_count = 0;
    list->lookouts.count = list->turnover = 0;
    return orr__seats_start(&list->seats, by_slot);
}

static uint32_t sprite_count(const orr__list *list) {
    return list->items.count - list->free_count;
}

/// Where culling saves little, a list of everything is cheaper, because it tests nothing. A GPU
/// drops an unseen quad for next to nothing, so there it must save more.
static void weigh_culling(orr__list *list, const orr_scene *scene, uint32_t most_unlisted) {
    uint32_t nodes = list->node_count = scene->node_count;
    uint32_t listed = sprite_count(list) + list->sources.count;
    uint32_t unlisted = ORR_MIN(most_unlisted, nodes - ORR_MIN(listed, nodes));
    list->worth_culling = unlisted > (list->subject.software ? listed / 4 : listed);
}

static bool rebuild(orr__list *list, orr_scene *scene, bool by_slot) {
    const orr__subject *subject = &list->subject;
    orr__listing listing = orr__listing_of(list, scene, NULL);
    const orr__visitor *walk = &listing.visitor;
    listing.visitor.cull = list->worth_culling || scene->node_count > 2 * list->node_count;
    list->rearranged = scene->rearranged.count;
    if (!empty(list, by_slot)) return false;
    if (subject->own_space || !(scene->look[subject->top].flags & ORR_FLAG_HIDDEN))
        orr__list_subtree(&listing, subject->top, ORR_GROUP_OUTER);
    if (!subject->own_space && scene->overlay)
        orr__list_subtree(&listing, scene->overlay, ORR_GROUP_OUTER);
    bool whole = !listing.failed && orr__changes_reserve(&list->quad_changes, list->quads.count);
    if (!whole) empty(list, by_slot);
    orr__items_finish(&list->items);
    orr__groups_settle(&list->groups, scene);
    orr__changes_note_run(&list->quad_changes, 0, list->quads.count);
    list->culled = walk->culled > 0;
    if (whole && walk->cull)
        weigh_culling(list, scene, walk->culled_branches ? UINT32_MAX : walk->culled);
    return whole;
}

/// Looks at a few items, other ones each time, to see whether many are out of sight.
static bool much_is_unseen(orr__list *list, const orr_scene *scene) {
    uint32_t count = list->items.count;
    uint32_t unseen = 0;
    for (uint32_t i = 0; count >= PROBES && i < PROBES; i++) {
        list->probe += 0x9E3779B9u; // the golden ratio spreads them evenly
        uint32_t index = (uint32_t)((uint64_t)list->probe * count >> 32);
        uint32_t group = orr__group_of(orr__item_at(&list->items, index));
        orr__box reach =
            orr__box_inflate(list->subject.window, list->groups.groups.items[group].margin);
        unseen += !orr__box_overlaps(orr__list_item_box(list, scene, index), reach);
        if (i == PROBES / 8 && unseen == 0) break;
    }
    // Well past the share at which culling stops, so that chance does not flip between the two.
    return unseen > (list->subject.software ? PROBES * 7 / 16 : PROBES * 3 / 4);
}

/// Counts a picture, and gives whether it is to pass without a try.
static bool is_pausing(orr__backoff *backoff) {
    if (!backoff->left) return false;
    backoff->left--;
    return true;
}

static void back_off(orr__backoff *backoff, uint32_t longest) {
    *backoff = (orr__backoff){backoff->next, ORR_MIN(2 * backoff->next + 1, longest)};
}

/// Not all that is out of sight can be culled, so a try counts as failed until it has paid.
static void consider_culling(orr__list *list, const orr_scene *scene) {
    if (list->culled) {
        if (list->worth_culling) list->culling = (orr__backoff){0};
    } else if (!is_pausing(&list->culling) && much_is_unseen(list, scene)) {
        list->worth_culling = true;
        back_off(&list->culling, LONGEST_CULLING_PAUSE);
    }
}

/// That a view moves too fast to be followed shows only after much of the work.
static bool try_mending(orr__list *list, orr_scene *scene) {
    if (list->culled && is_pausing(&list->mending)) return false;
    bool mended = orr__list_mend(list, scene);
    if (mended) {
        list->mending = (orr__backoff){0};
    } else {
        back_off(&list->mending, LONGEST_MENDING_PAUSE);
    }
    return mended;
}

/// Changing over sends everything again, so each way is kept until it is clearly the worse.
static bool suits_slots(const orr__list *list, const orr_scene *scene) {
    return scene->slot_count <=
           (sprite_count(list) + UINT64_C(256)) * (list->seats.by_slot ? 6 : 3);
}

static void start_noting_changes(orr__list *list, const orr_scene *scene) {
    list->least_mark = orr__least_new_mark(scene, list->groups.tick);
    list->images_changed = list->images_version != scene->images.version;
    list->images_reshaped = list->images_reshapes != scene->images.reshapes;
    list->images_version = scene->images.version;
    list->images_reshapes = scene->images.reshapes;
    orr__changes_clear(&list->items.store_changes);
    orr__changes_clear(&list->items.sign_changes);
    orr__changes_clear(&list->quad_changes);
}

bool orr__list_update(orr__list *list, orr_scene *scene, const orr__subject *subject) {
    bool by_slot = suits_slots(list, scene);
    bool keep = list->sound && list->subject.top == subject->top &&
                by_slot == list->seats.by_slot && list->culled == list->worth_culling;
    list->afresh = !list->drawn || by_slot != list->seats.by_slot;
    list->drawn = list->sound = false;
    list->subject = *subject;
    start_noting_changes(list, scene);
    // Only a branch notes when it changes, but the top is a group even if it is a lone sprite.
    if (!scene->branch_of[subject->top]) orr__branch_touch(scene, subject->top);
    if (!orr__groups_begin(&list->groups, subject->outer, subject->blend)) return false;
    keep = keep && try_mending(list, scene);
    if (!keep && !rebuild(list, scene, by_slot)) return false;

    if (keep && list->culled) weigh_culling(list, scene, UINT32_MAX);
    consider_culling(list, scene);
    list->groups.tick = scene->tick;
    list->groups.restyled = scene->restyled.count;
    return list->sound = orr__seats_follow(&list->seats, scene, list->least_mark);
}

void orr__list_destroy(orr__list *list) {
    void *arrays[] = {list->quads.items,   list->quad_changes.pieces.items,
                      list->sources.items, list->lookouts.items,
                      list->steps.items,   list->heights.items,
                      list->edited.items};
    for (size_t i = 0; i < ORR_COUNT_OF(arrays); i++) orr__free(arrays[i]);
    orr__items_destroy(&list->items);
    orr__seats_destroy(&list->seats);
    orr__groups_destroy(&list->groups);
}
