#include "render/software.h"

/// The driver sets quads up on this thread, and starts filling them on its own only at a flush. A
/// long batch is cut so that the two overlap.
enum { LONGEST_SLICE = 16384 };

/// A run of one colour is worth a draw call of its own if it has this many quads, or covers this
/// many pixels and this share of the picture. The share keeps the calls from growing with the
/// window.
enum { MANY_QUADS = 1024 };
static const float LARGE_AREA = 300000, LARGE_SHARE = 1.0f / 3;

orr__box orr__software_viewport(orr__box box) {
    // The largest that it takes. Being a power of two, it adds no rounding.
    const float half = 8192;
    orr_vec2 middle = {floorf((box.min_x + box.max_x) / 2), floorf((box.min_y + box.max_y) / 2)};
    return orr__box_inflate(orr__box_include(ORR_EMPTY_BOX, middle), half);
}

static bool is_large(const orr__list *list, const orr_scene *scene, uint32_t first, uint32_t end) {
    if (end - first >= MANY_QUADS) return true;
    orr_rect window = orr__box_to_rect(list->subject.window);
    float wanted = orr__max(LARGE_AREA, window.width * window.height * LARGE_SHARE);
    for (uint32_t i = first; i < end && wanted > 0; i++) {
        orr__box box = orr__list_item_box(list, scene, i);
        orr_rect seen = orr__box_to_rect(orr__box_intersection(box, list->subject.window));
        wanted -= seen.width * seen.height;
    }
    return wanted <= 0;
}

/// Cuts a slice of one colour short after its solid items, if it starts with many.
static void find_solid(orr__occlusion *occlusion, const orr__list *list, const orr_scene *scene,
                       uint32_t first, orr__slice *slice) {
    uint32_t end = first;
    while (end < slice->end && orr__item_is_solid(occlusion, list, scene, end)) end++;
    slice->solid = is_large(list, scene, first, end);
    if (slice->solid) slice->end = end;
}

orr__slice orr__software_slice(orr__occlusion *occlusion, const orr__list *list,
                               const orr_scene *scene, orr__range left) {
    orr__slice slice = {.end = ORR_MIN(left.end, left.first + LONGEST_SLICE)};
    for (uint32_t from = left.first, to; from < slice.end; from = to) {
        slice.color = orr__list_item_paint(list, scene, from).color;
        for (to = from + 1; to < slice.end; to++) {
            if (orr__list_item_paint(list, scene, to).color != slice.color) break;
        }
        if (to - from < left.end - left.first && !is_large(list, scene, from, to)) continue;
        slice.one_color = from == left.first;
        slice.end = slice.one_color ? to : from;
    }
    if (slice.one_color) find_solid(occlusion, list, scene, left.first, &slice);
    // One turned quad takes its whole tile off the fast path, back to the latest flush.
    bool backdrop = slice.one_color && !slice.solid && slice.end < left.end;
    slice.flush = backdrop || slice.end - left.first == LONGEST_SLICE;
    return slice;
}
