#include <orrery/kind.h>

#include "scene/edit.h"

#include <string.h>

/// One node's data of one kind.
typedef struct orr__attachment {
    struct orr__attachment *next; ///< On its node, in the graveyard, or among the spares.
    struct orr__kind_store *store;
    orr_node node;
    uint32_t entry;
    _Alignas(max_align_t) unsigned char data[];
} orr__attachment;

typedef struct entry {
    uint64_t serial;             ///< Rises with each attaching, so a loop can find its place again.
    orr__attachment *attachment; ///< NULL once removed.
} entry;

typedef struct orr__kind_store {
    const orr_kind *kind;
    ORR_ARRAY(entry) entries;
    uint32_t holes;
    uint32_t latest; ///< The entry that a loop was last given.
    orr__attachment *spares;
} orr__kind_store;

static orr__kind_store *find_store(const orr_scene *scene, const orr_kind *kind) {
    for (uint32_t i = 0; i < scene->kinds.count; i++) {
        if (scene->kinds.items[i]->kind == kind) return scene->kinds.items[i];
    }
    return NULL;
}

static orr__kind_store *require_store(orr_scene *scene, const orr_kind *kind) {
    orr__kind_store *store = find_store(scene, kind);
    if (store) return store;
    store = orr__alloc(1, sizeof *store);
    if (!store || !ORR_PUSH(scene->kinds, store)) {
        orr__free(store);
        return NULL;
    }
    store->kind = kind;
    return store;
}

/// The pointer to a node's attachment of a kind, or to the NULL that ends its list.
static orr__attachment **find_attachment(orr__ref ref, const orr_kind *kind) {
    orr__attachment **link = &ref.scene->data[ref.slot];
    while (*link && (*link)->store->kind != kind) link = &(*link)->next;
    return link;
}

static void close_holes(orr__kind_store *store) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < store->entries.count; i++) {
        entry kept = store->entries.items[i];
        if (!kept.attachment) continue;
        kept.attachment->entry = count;
        store->entries.items[count++] = kept;
    }
    store->entries.count = count;
    store->holes = 0;
}

void *orr_node_add_data(orr_node node, const orr_kind *kind, const void *initial) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_POINTER(kind)) return NULL;
    if (*find_attachment(ref, kind)) {
        orr_error_report("%s: the node already has %s", __func__, kind->name ? kind->name : "it");
        return NULL;
    }
    orr__kind_store *store = require_store(ref.scene, kind);
    if (!store) return NULL;
    bool full = store->entries.count == store->entries.capacity;
    if (full && store->holes > store->entries.count / 8) close_holes(store);
    if (!ORR_RESERVE(store->entries, store->entries.count + 1)) return NULL;
    orr__attachment *attachment = store->spares;
    if (attachment) {
        store->spares = attachment->next;
    } else {
        attachment = orr__realloc(NULL, 1, sizeof *attachment + ORR_MIN(kind->size, PTRDIFF_MAX));
        if (!attachment) return NULL;
    }
    *attachment = (orr__attachment){ref.scene->data[ref.slot], store, node, store->entries.count};
    ref.scene->data[ref.slot] = attachment;
    store->entries.items[store->entries.count++] =
        (entry){++ref.scene->attachment_serial, attachment};
    return initial ? memmove(attachment->data, initial, kind->size)
                   : memset(attachment->data, 0, kind->size);
}

void *orr_node_data(orr_node node, const orr_kind *kind) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_POINTER(kind)) return NULL;
    orr__attachment *attachment = *find_attachment(ref, kind);
    return attachment ? attachment->data : NULL;
}

const orr_kind *orr__node_kind(const orr_scene *scene, uint32_t slot, int nth) {
    const orr__attachment *attachment = scene->data[slot];
    for (; attachment && nth > 0; nth--) attachment = attachment->next;
    return attachment ? attachment->store->kind : NULL;
}

static void remove_attachment(orr_scene *scene, orr__attachment **link) {
    orr__attachment *attachment = *link;
    orr__kind_store *store = attachment->store;
    *link = attachment->next;
    store->entries.items[attachment->entry].attachment = NULL;
    if (++store->holes > store->entries.count / 2) close_holes(store);
    attachment->next = scene->graveyard;
    scene->graveyard = attachment;
    if (store->kind->destroy) store->kind->destroy(attachment->node, attachment->data);
}

void orr_node_remove_data(orr_node node, const orr_kind *kind) {
    orr__ref ref = ORR_RESOLVE(node);
    if (!ref.scene || !ORR_CHECK_POINTER(kind)) return;
    orr__attachment **link = find_attachment(ref, kind);
    if (!*link) return;
    orr__scene_enter(ref.scene);
    remove_attachment(ref.scene, link);
    orr__scene_leave(ref.scene);
}

void orr__data_destroy(orr_scene *scene, uint32_t slot) {
    while (scene->data[slot]) remove_attachment(scene, &scene->data[slot]);
}

void orr__data_sweep(orr_scene *scene) {
    while (scene->graveyard) {
        orr__attachment *attachment = scene->graveyard;
        scene->graveyard = attachment->next;
        attachment->next = attachment->store->spares;
        attachment->store->spares = attachment;
    }
}

/// The first entry whose serial is greater than `serial`.
static uint32_t entry_after(const orr__kind_store *store, uint64_t serial) {
    const entry *entries = store->entries.items;
    uint32_t high = store->entries.count;
    if (store->latest < high && entries[store->latest].serial == serial) return store->latest + 1;
    uint32_t low = 0;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (entries[middle].serial <= serial) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/// The cursor holds the serial that was last visited, and the first that is not to be.
static inline bool next_in_store(orr__kind_store *store, orr_each *each) {
    for (uint32_t i = entry_after(store, each->cursor[0]); i < store->entries.count; i++) {
        entry found = store->entries.items[i];
        if (found.serial >= each->cursor[1]) break;
        // A node can be dead and still listed, while the kinds of its subtree are destroyed.
        if (!found.attachment || !orr__node_lookup(found.attachment->node).scene) continue;
        store->latest = i;
        each->cursor[0] = found.serial;
        each->node = found.attachment->node;
        each->data = found.attachment->data;
        return true;
    }
    return false;
}

bool orr_kind_next(orr_scene *scene, const orr_kind *kind, orr_each *each) {
    if (!ORR_CHECK_POINTER(scene) || !ORR_CHECK_POINTER(kind) || !ORR_CHECK_POINTER(each)) {
        return false;
    }
    if (each->cursor[1] == 0) each->cursor[1] = scene->attachment_serial + 1;
    orr__kind_store *store = find_store(scene, kind);
    return store && next_in_store(store, each);
}

int orr_kind_count(const orr_scene *scene, const orr_kind *kind) {
    if (!ORR_CHECK_POINTER(scene) || !ORR_CHECK_POINTER(kind)) return 0;
    const orr__kind_store *store = find_store(scene, kind);
    return store ? (int)(store->entries.count - store->holes) : 0;
}

void orr__kinds_tick(orr_scene *scene, float dt) {
    uint64_t newcomers = scene->attachment_serial + 1;
    for (uint32_t i = 0; i < scene->kinds.count; i++) {
        orr__kind_store *store = scene->kinds.items[i];
        if (!store->kind->tick) continue;
        for (orr_each each = {.cursor = {0, newcomers}}; next_in_store(store, &each);) {
            float pace = orr__node_pace(scene, orr__handle_slot(each.node.index));
            if (pace > 0) store->kind->tick(each.node, each.data, dt * pace);
        }
    }
}

void orr__kinds_destroy(orr_scene *scene) {
    orr__data_sweep(scene);
    for (uint32_t i = 0; i < scene->kinds.count; i++) {
        orr__kind_store *store = scene->kinds.items[i];
        while (store->spares) {
            orr__attachment *spare = store->spares;
            store->spares = spare->next;
            orr__free(spare);
        }
        orr__free(store->entries.items);
        orr__free(store);
    }
    orr__free(scene->kinds.items);
}
