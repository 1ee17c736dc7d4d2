// The readers of the parts of one atlas file.
#ifndef ORR_ASSETS_ATLAS_PARTS_H
#define ORR_ASSETS_ATLAS_PARTS_H

#include "assets/atlas/data.h"
#include "assets/json.h"

typedef struct orr__atlas_file {
    orr__json json;
    const cJSON *meta;
    uint32_t first_frame, frame_count;
} orr__atlas_file;

/// Appends the `frames` of `owner`, a hash or an array, which lie on `page`.
bool orr__atlas_read_frames(orr__atlas_data *data, orr__json *json, const cJSON *owner,
                            uint32_t page, float scale);

/// The edges that are left around the centre of a nine-slice.
orr_borders orr__borders_around(orr_area centre, int width, int height);

/// Appends the file's animation lists, tags and slices. A list may name frames of other files, so
/// this comes after all frames.
bool orr__atlas_read_sequences(orr__atlas_data *data, orr__atlas_file *file);

/// The number that ends a name, before any extension; zero if there is none.
uint32_t orr__frame_number(const char *name, size_t *stem_length);

/// Whether a name is as Aseprite gives it by default, or is a bare number, as Phaser asks for.
bool orr__is_sprite_frame(const char *name);

/// Puts a hash of a sprite's frames back in order. Tags go by place, and JSON tools sort keys.
bool orr__atlas_order_frames(cJSON *frames);

/// The tags, after the slices, whose keys start at `first_key`.
bool orr__atlas_read_tags(orr__atlas_data *data, orr__atlas_file *file, uint32_t first_key);

/// Copies `name`.
bool orr__atlas_add_sequence(orr__atlas_data *data, const char *name, orr__atlas_sequence sequence);

#endif
