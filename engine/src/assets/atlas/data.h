// An atlas as plain data, whichever tool wrote it. Lengths are in the pages' pixels.
#ifndef ORR_ASSETS_ATLAS_DATA_H
#define ORR_ASSETS_ATLAS_DATA_H

#include "assets/bitmap.h"
#include "core/names.h"

#include <orrery/atlas.h>

typedef struct orr__atlas_page {
    const char *path;
    orr__bitmap bitmap;
} orr__atlas_page;

typedef struct orr__atlas_frame {
    const char *name;
    uint32_t page;
    orr_area area; ///< Its corner in the page, and its trimmed size when upright.
    bool rotated;
    int trim_x, trim_y;
    int source_width, source_height;
    float scale;
    orr_vec2 pivot;
    orr_borders borders;
    float duration; ///< In seconds; zero if the file gives none.
} orr__atlas_frame;

/// A tag is a run of `frames`, and an animation list is a run of `listed`.
typedef struct orr__atlas_sequence {
    const char *name;
    bool is_list;
    uint32_t first, count;
    orr_direction direction;
    int repeat;
} orr__atlas_sequence;

/// A run of `keys`, in order of frame.
typedef struct orr__atlas_slice {
    const char *name, *text;
    uint32_t first, count;
} orr__atlas_slice;

/// What a slice is from one frame onwards.
typedef struct orr__slice_key {
    uint32_t frame;
    orr_area area;
    orr_borders borders;
    orr_vec2 pivot;
} orr__slice_key;

typedef struct orr__atlas_data {
    ORR_ARRAY(const char *) files; ///< The JSON files.
    uint32_t asked_files;          ///< The first so many were asked for, and name the rest.
    ORR_ARRAY(orr__atlas_page) pages;
    ORR_ARRAY(orr__atlas_frame) frames;
    ORR_ARRAY(orr__atlas_sequence) sequences;
    orr__indices listed;
    ORR_ARRAY(orr__atlas_slice) slices;
    ORR_ARRAY(orr__slice_key) keys;
    orr__names frame_names, frame_stems, sequence_names, slice_names;
    ORR_ARRAY(char *) strings; ///< Owns every string above.
} orr__atlas_data;

/// Reads the files at paths as they stand, all that those name, and their pages, into zeroed
/// `data`. Free it whether or not this works.
bool orr__atlas_data_load(orr__atlas_data *data, const char *const *paths, uint32_t count);

void orr__atlas_data_free(orr__atlas_data *data);

/// The frame with this name, perhaps without its extension; else -1.
int orr__atlas_data_frame(const orr__atlas_data *data, const char *name);

/// Hands `data` an allocated string, and returns it. NULL, and a failure, give NULL.
const char *orr__atlas_data_keep(orr__atlas_data *data, char *string);

#endif
