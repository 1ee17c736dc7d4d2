#include "render/listing.h"

#include "scene/cull.h"
#include "scene/edit.h"

static void add_items(orr__listing *listing, uint32_t group, const uint32_t *indices,
                      uint32_t count) {
    orr__items *items = &listing->list->items;
    listing->failed |= listing->at ? !orr__items_insert(items, listing->at, group, indices, count)
                                   : !orr__items_append(items, group, indices, count);
}

static bool note_heights(orr__list *list, const orr_scene *scene, const uint32_t *slots,
                         const uint32_t *seats, uint32_t count) {
    uint32_t end = orr__seat_count(&list->seats, scene);
    if (!ORR_RESERVE(list->heights, end)) return false;
    while (list->heights.count < end) list->heights.items[list->heights.count++] = 0;
    for (uint32_t i = 0; i < count; i++)
        list->heights.items[seats[i]] = scene->now.position[slots[i]].y;
    return true;
}

static void add_sprites(orr__listing *listing, uint32_t group, const uint32_t *slots,
                        uint32_t count) {
    orr__list *list = listing->list;
    const orr_scene *scene = listing->visitor.scene;
    bool by_y = scene->y_sorted_count &&
                orr__branch_at(scene, list->groups.links.items[group].slot)->sort_by_y;
    for (uint32_t length; count > 0 && !listing->failed; slots += length, count -= length) {
        uint32_t taken[ORR_PIECE];
        const uint32_t *seats = list->seats.by_slot ? slots : taken;
        length = list->seats.by_slot ? count : ORR_MIN(count, ORR_PIECE);
        listing->failed =
            (seats == taken && !orr__seats_take(&list->seats, slots, length, taken)) ||
            (by_y && !note_heights(list, scene, slots, seats, length));
        if (!listing->failed) add_items(listing, group, seats, length);
    }
}

bool orr__list_quads(orr__listing *listing, const orr__source *source, uint32_t from) {
    for (; from < source->count; from += ORR_PIECE) {
        uint32_t indices[ORR_PIECE];
        uint32_t count = ORR_MIN(ORR_PIECE, source->count - from);
        for (uint32_t i = 0; i < count; i++) indices[i] = source->first + from + i;
        add_items(listing, source->group | ORR_FREE_QUAD, indices, count);
    }
    return !listing->failed;
}

static uint32_t add_group(orr__listing *listing, uint32_t slot, uint32_t parent,
                          orr__group_role role) {
    orr__groups *groups = &listing->list->groups;
    uint32_t group = listing->at
                         ? orr__groups_insert(groups, listing->visitor.scene, slot, parent, role)
                         : orr__groups_append(groups, slot, parent, role);
    listing->failed |= !group;
    if (!group) return 0;
    orr__group *added = &groups->groups.items[group];
    added->margin = groups->groups.items[parent].margin;
    added->height = listing->visitor.scene->now.position[slot].y;
    added->partial = false;
    return group;
}

static void add_step(orr__listing *listing, orr__step_type type, uint32_t group) {
    orr__list *list = listing->list;
    listing->failed |= !ORR_PUSH(list->steps, (orr__step){type, list->items.count, group});
}

static bool has_mask(const orr__effect *effect) {
    return effect->has_mask_rect || !ORR_IS_NULL(effect->mask_sprite);
}

void orr__notice_dead_mask(orr_scene *scene, uint32_t slot) {
    orr_node mask = orr__branch_at(scene, slot)->effect->mask_sprite;
    if (!ORR_IS_NULL(mask) && !orr_node_alive(mask)) orr__branch_touch(scene, slot);
}

bool orr__post_lookout(orr__list *list, uint32_t group) {
    bool *partial = &list->groups.groups.items[group].partial;
    return *partial || (*partial = ORR_PUSH(list->lookouts, (orr__lookout){.group = group}));
}

static orr__group_role role_of(const orr__list *list, uint32_t slot, const orr__branch *branch) {
    if (list->subject.own_space && slot == list->subject.top) return ORR_ROLE_OWN_SPACE;
    bool rare = branch->skewed || branch->effect || slot == ORR_WORLD_SLOT;
    return rare ? ORR_ROLE_RARE_NODE : ORR_ROLE_NODE;
}

static bool enter(orr__visitor *visitor, const orr__level *parent, orr__level *level) {
    orr__listing *listing = (orr__listing *)visitor;
    orr__list *list = listing->list;
    const orr__branch *branch = orr__branch_at(visitor->scene, level->slot);
    level->mark = add_group(listing, level->slot, parent->mark, role_of(list, level->slot, branch));
    if (listing->failed) return false;

    const orr__effect *effect = branch->effect;
    if (effect && has_mask(effect)) {
        add_step(listing, ORR_BEGIN_MASK, level->mark);
        orr__notice_dead_mask(visitor->scene, level->slot);
    }
    if (effect && effect->has_filter) {
        add_step(listing, ORR_BEGIN_FILTER, level->mark);
        // A shader is told the bounds of its whole subtree, so under one nothing can be left out.
        list->groups.groups.items[level->mark].margin +=
            ORR_IS_NULL(effect->filter.shader) ? ORR_WIDEST_MARGIN : INFINITY;
    }
    if (visitor->cull && orr__cull_pays(branch)) {
        orr__groups_settle(&list->groups, visitor->scene);
        level->view = orr__list_view(list, level->mark);
    }
    return true;
}

static void leave(orr__visitor *visitor, orr__level *level) {
    orr__listing *listing = (orr__listing *)visitor;
    const orr__branch *branch = orr__branch_at(visitor->scene, level->slot);
    if (visitor->cull && level->children.count < orr__child_count(branch))
        listing->failed |= !orr__post_lookout(listing->list, level->mark);
    const orr__effect *effect = branch->effect;
    if (effect && effect->has_filter) add_step(listing, ORR_END_FILTER, level->mark);
    if (effect && has_mask(effect)) add_step(listing, ORR_END_MASK, level->mark);
}

static void add_run(orr__visitor *visitor, orr__level *level, const uint32_t *slots,
                    uint32_t count) {
    add_sprites((orr__listing *)visitor, level->mark, slots, count);
}

static bool follows_a_quad(const orr__listing *listing) {
    const orr__items *items = &listing->list->items;
    if (!listing->at) return items->count && orr__is_free(items->store.items[items->count - 1]);
    const orr__item *before = orr__item_before(items, *listing->at);
    return before && orr__is_free(*before);
}

static void add_self(orr__visitor *visitor, orr__level *level) {
    orr__listing *listing = (orr__listing *)visitor;
    orr__list *list = listing->list;
    const orr__branch *branch = orr__branch_at(visitor->scene, level->slot);
    orr__group_link link = list->groups.links.items[level->mark];
    if (!branch->content && link.role == ORR_ROLE_NODE) {
        add_sprites(listing, link.parent, &level->slot, 1);
        return;
    }
    orr__source source = {level->mark, .first = list->quads.count};
    if (branch->content && branch->content_type->world_space)
        source.group = add_group(listing, level->slot, level->mark, ORR_ROLE_WORLD_SPACE);
    if (listing->failed) return;
    list->groups.groups.items[source.group].adjoins = follows_a_quad(listing);
    if (!listing->at) {
        orr__groups_settle(&list->groups, visitor->scene);
        orr__source_emit(list, visitor->scene, &source);
        source.count = source.room = list->quads.count - source.first;
        list->free_count += source.count;
        orr__list_quads(listing, &source, 0);
    }
    listing->failed |= !ORR_PUSH(list->sources, source);
}

orr__listing orr__listing_of(orr__list *list, orr_scene *scene, orr__cursor *at) {
    return (orr__listing){
        .visitor = {scene, list->culled, enter, add_self, add_run, .leave = leave},
        .list = list,
        .at = at};
}

bool orr__list_subtree(orr__listing *listing, uint32_t top, uint32_t group) {
    if (listing->at && listing->visitor.scene->visit[top] == ORR_IN_BULK) {
        add_sprites(listing, group, &top, 1);
    } else {
        const orr__journal *journal = &listing->visitor.scene->rearranged;
        uint64_t entries = journal->count;
        listing->failed |= !orr__walk(&listing->visitor, top, (orr__level){.mark = group});
        listing->failed |= journal->count != entries; // there was no memory to sort some children
    }
    return !listing->failed;
}
