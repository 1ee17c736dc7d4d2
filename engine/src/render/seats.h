// Seats: where a list's sprites are kept in the mirror. A sprite keeps its seat while it is listed,
// wherever it moves in the draw order.
#ifndef ORR_RENDER_SEATS_H
#define ORR_RENDER_SEATS_H

#include "render/changes.h"
#include "render/slot_map.h"

/// What the mirror holds of a sprite: the columns of its pose, and its look.
enum { ORR_PART_LOOK = ORR_COLUMN_COUNT, ORR_PART_COUNT };

typedef struct orr__seats {
    /// Each slot is its own seat, and the rest of this is idle. That is cheaper to keep up for a
    /// list that holds a good share of the scene.
    bool by_slot;
    bool editable;
    bool reseated;      ///< A new list has put a sprite in another's seat.
    orr__indices slots; ///< Of each seat. The first is never taken.
    uint32_t known;     ///< How many there were before the latest start.
    orr__vacancies vacant;
    orr__table of_slot;                   ///< While they are editable.
    orr__journal changed[ORR_PART_COUNT]; ///< Of seats.
    uint64_t born, restyled;              ///< How far those follow the scene's journals.
} orr__seats;

static inline uint32_t orr__seat_count(const orr__seats *seats, const orr_scene *scene) {
    return seats->by_slot ? scene->slot_count : seats->slots.count;
}

static inline uint32_t orr__slot_in(const orr__seats *seats, uint32_t seat) {
    return seats->by_slot ? seat : seats->slots.items[seat];
}

/// Zero if it has none. The seats must be editable.
static inline uint32_t orr__seat_of(const orr__seats *seats, uint32_t slot) {
    return seats->by_slot ? slot : orr__slot_map_get(&seats->of_slot, slot);
}

/// The seats in which a part has changed. By slot, the scene's marks name further changes of pose.
static inline const orr__journal *orr__seat_journal(const orr__seats *seats, const orr_scene *scene,
                                                    int part) {
    if (!seats->by_slot) return &seats->changed[part];
    return part == ORR_PART_LOOK ? &scene->restyled : &scene->born;
}

/// Empties them for a new list.
bool orr__seats_start(orr__seats *seats, bool by_slot);

/// Readies those of a kept list for editing.
bool orr__seats_open(orr__seats *seats);

/// Gives seats to some slots, unless they are by slot.
bool orr__seats_take(orr__seats *seats, const uint32_t *slots, uint32_t count, uint32_t *taken);

void orr__seats_vacate(orr__seats *seats, uint32_t seat);

/// Ends a list's update, by noting which seats the scene's changes reach.
bool orr__seats_follow(orr__seats *seats, const orr_scene *scene, uint8_t least_mark);

void orr__seats_destroy(orr__seats *seats);

#endif
