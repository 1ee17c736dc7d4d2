// Turning a stretch of the draw list into instance data, one column at a time.
#ifndef ORR_RENDER_INSTANCES_H
#define ORR_RENDER_INSTANCES_H

#include "render/list.h"
#include "render/pages.h"

/// The list is compared and rewritten in chunks of this many items.
enum { ORR_CHUNK = 1024 };

/// The inputs of quad.vert. Position, rotation and scale come first, numbered as their columns are.
enum {
    ORR_ATTRIBUTE_RECT = ORR_LOOK,
    ORR_ATTRIBUTE_TEXELS,
    ORR_ATTRIBUTE_COLOR,
    ORR_ATTRIBUTE_GROUP,
    ORR_ATTRIBUTE_COUNT
};

/// An instance's part of the look column. The other columns hold bare floats.
typedef struct orr__look_instance {
    orr__box rect, texels;
    uint32_t color; ///< Premultiplied; with no alpha, it adds.
    uint32_t group;
} orr__look_instance;

/// What quads must have in common to be drawn by one call.
typedef struct orr__material {
    uint32_t page;
    uint32_t blend;        ///< Never "add", which is in the colour.
    orr__handle shader;    ///< The game's own, or null.
    uint32_t shader_image; ///< With a shader: the image's slot.
    uint32_t stamp_image;  ///< For stamps: their image's slot.
} orr__material;

typedef struct orr__batch {
    uint32_t end; ///< The item after its last.
    orr__material material;
    bool one_color;
    uint32_t color;
} orr__batch;

typedef ORR_ARRAY(orr__batch) orr__batches;

typedef struct orr__chunk {
    uint32_t first, count;
    uint32_t least_slot, greatest_slot; ///< Of its sprites; the wrong way round if it has none.
    uint32_t least_group, greatest_group;
    bool has_free_quads;
    bool consecutive; ///< It is sprites alone, each in the slot after the one before.
    uint32_t changed[ORR_COLUMN_COUNT]; ///< The picture in which each column last changed.
    orr__batches batches;
} orr__chunk;

/// Writes the position, rotation or scale of a chunk's items.
void orr__write_poses(const orr__list *list, const orr_scene *scene, const orr__chunk *chunk,
                      orr__column column, float *out);

/// Writes the looks of a chunk's items, and finds its batches. Gives false if some cannot be drawn.
bool orr__write_looks(const orr__list *list, orr__pages *pages, orr__chunk *chunk,
                      orr__look_instance *out);

/// An item's key is its blend mode and its page, and tells whether its material holds more.
enum { ORR_KEY_ALONE = 8, ORR_KEY_PAGE_SHIFT = 4 };

/// Finds a chunk's batches from its items' keys and colours. For a software driver, a large run of
/// one colour gets a batch of its own.
bool orr__find_batches(const orr__list *list, const orr_scene *scene, orr__chunk *chunk,
                       const uint32_t *keys, const uint32_t *colors);

/// Where the values stop being equal to the one at `first`.
static inline uint32_t orr__end_of_equal(const uint32_t *values, uint32_t first, uint32_t end) {
    enum { STRIDE = 16 };
    uint32_t value = values[first];
    for (; first + STRIDE <= end; first += STRIDE) {
        uint32_t differences = 0;
        for (size_t i = 0; i < STRIDE; i++) differences |= values[first + i] ^ value;
        if (differences) break;
    }
    while (first < end && values[first] == value) first++;
    return first;
}

/// Appends a batch, or extends the last one where that can draw both.
bool orr__batches_add(orr__batches *batches, const orr__batch *batch);

#endif
