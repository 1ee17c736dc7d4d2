#include "render/seats.h"

static bool reserve(orr__seats *seats, uint32_t count) {
    return ORR_RESERVE(seats->slots, ORR_MAX(count, ORR_ROOMY_LIST)) &&
           orr__vacancies_reserve(&seats->vacant, seats->slots.capacity);
}

bool orr__seats_start(orr__seats *seats, bool by_slot) {
    if (by_slot && !seats->by_slot) {
        orr__seats_destroy(seats);
        *seats = (orr__seats){0};
    }
    seats->by_slot = by_slot;
    seats->editable = false;
    seats->known = seats->slots.count;
    seats->slots.count = 0;
    orr__vacancies_clear(&seats->vacant);
    return by_slot || (reserve(seats, 1) && ORR_PUSH(seats->slots, ORR_NO_SLOT));
}

bool orr__seats_open(orr__seats *seats) {
    if (seats->editable || seats->by_slot) return true;
    orr__table_clear(&seats->of_slot);
    if (!orr__table_reserve(&seats->of_slot, ORR_MAX(seats->slots.count, ORR_ROOMY_LIST / 2)))
        return false;
    for (uint32_t seat = 1; seat < seats->slots.count; seat++) {
        if (!orr__table_add(&seats->of_slot, orr__slot_hash(seats->slots.items[seat]), seat))
            return false;
    }
    // With room to spare, a list whose size wanders allocates nothing.
    return seats->editable = reserve(seats, seats->slots.count + seats->slots.count / 2);
}

static bool take_in_kept_list(orr__seats *seats, uint32_t slot, uint32_t *seat) {
    *seat = orr__vacancies_take(&seats->vacant, 0);
    if (!*seat) *seat = seats->slots.count++;
    seats->slots.items[*seat] = slot;
    for (int part = 0; part < ORR_PART_COUNT; part++)
        orr__journal_write(&seats->changed[part], *seat);
    return orr__table_add(&seats->of_slot, orr__slot_hash(slot), *seat);
}

bool orr__seats_take(orr__seats *seats, const uint32_t *slots, uint32_t count, uint32_t *taken) {
    uint32_t first = seats->slots.count;
    if (!reserve(seats, first + count)) return false;
    if (seats->editable) {
        for (uint32_t i = 0; i < count; i++) {
            if (!take_in_kept_list(seats, slots[i], &taken[i])) return false;
        }
        return true;
    }
    uint32_t *row = seats->slots.items + first;
    seats->reseated |= first + count > seats->known || memcmp(row, slots, count * sizeof *row) != 0;
    memcpy(row, slots, count * sizeof *row);
    for (uint32_t i = 0; i < count; i++) taken[i] = first + i;
    seats->slots.count += count;
    return true;
}

void orr__seats_vacate(orr__seats *seats, uint32_t seat) {
    if (seats->by_slot || !seat) return;
    orr__table_remove(&seats->of_slot, orr__slot_hash(seats->slots.items[seat]), seat);
    seats->slots.items[seat] = ORR_NO_SLOT;
    orr__vacancies_add(&seats->vacant, seat);
}

static void follow_marks(orr__seats *seats, orr__column column, const uint8_t *marks,
                         uint8_t least_mark) {
    for (uint32_t seat = 1; seat < seats->slots.count; seat++) {
        if (marks[seats->slots.items[seat] >> ORR_BLOCK_SHIFT] >= least_mark)
            orr__journal_write(&seats->changed[column], seat);
    }
}

static void follow_looks(orr__seats *seats, const orr__journal *restyled) {
    orr__journal *changed = &seats->changed[ORR_PART_LOOK];
    uint64_t place = seats->restyled;
    if (place == restyled->count) return;
    bool few = restyled->count - place <= 4 * (uint64_t)seats->slots.count;
    if (!seats->editable || !few || !orr__journal_reaches(restyled, place)) {
        orr__journal_lose(changed);
        return;
    }
    for (; place < restyled->count; place++) {
        uint32_t seat = orr__seat_of(seats, *orr__journal_at(restyled, place));
        if (seat) orr__journal_write(changed, seat);
    }
}

bool orr__seats_follow(orr__seats *seats, const orr_scene *scene, uint8_t least_mark) {
    // In a kept list a node that took another's slot has been given a seat anew.
    bool doubtful = seats->reseated || seats->slots.count < seats->known ||
                    (!seats->editable && seats->born != scene->born.count);
    for (int part = 0; !seats->by_slot && part < ORR_PART_COUNT; part++) {
        if (!orr__journal_reserve(&seats->changed[part], seats->slots.capacity / 16)) return false;
        if (doubtful) {
            orr__journal_lose(&seats->changed[part]);
        } else if (part == ORR_PART_LOOK) {
            follow_looks(seats, &scene->restyled);
        } else if (scene->column_marks[part] >= least_mark) {
            follow_marks(seats, (orr__column)part, scene->marks[part], least_mark);
        }
    }
    seats->reseated = false;
    seats->known = 0;
    seats->born = scene->born.count;
    seats->restyled = scene->restyled.count;
    return true;
}

void orr__seats_destroy(orr__seats *seats) {
    orr__free(seats->slots.items);
    orr__vacancies_destroy(&seats->vacant);
    orr__free(seats->of_slot.entries);
    for (int part = 0; part < ORR_PART_COUNT; part++) orr__free(seats->changed[part].entries);
}
