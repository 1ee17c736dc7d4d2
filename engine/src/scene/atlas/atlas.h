// An atlas in a scene: its data, and the images and clips that were made from that.
#ifndef ORR_SCENE_ATLAS_ATLAS_H
#define ORR_SCENE_ATLAS_ATLAS_H

#include "assets/atlas/data.h"
#include "scene/store.h"

/// Clips are made when they are first asked for, by name or by their place in the file.
typedef struct orr__atlas_clip {
    char *name;
    int sequence; ///< -1 if it was asked for by name.
    orr_clip clip;
} orr__atlas_clip;

typedef struct orr__atlas {
    orr__atlas_data data; ///< Its pages' pixels have gone to the images.
    uint64_t file_stamp;  ///< Of its files, when they were last read.
    float resolution;
    orr_image_filter filter;
    orr_image *images; ///< One for each frame, and then one for each slice, which may be null.

    ORR_ARRAY(orr__atlas_clip) clips;
    orr__names clip_names;
    orr_clip *listed;                  ///< One for each sequence; null until it is asked for.
    struct orr__sorted_frame *by_name; ///< Made for the first search by prefix.
} orr__atlas;

extern const orr__resource_type orr__atlas_type;

static inline orr__atlas *orr__atlas_get(orr_atlas atlas, const char *caller) {
    return orr__resource_get(ORR_HANDLE(atlas), &orr__atlas_type, caller);
}

static inline bool orr__check_index(int index, uint32_t count, const char *caller) {
    if (index >= 0 && (uint32_t)index < count) return true;
    return orr_error_report("%s: there is no index %d among %u", caller, index, count);
}

/// A number that changes when any of its files is saved; zero if one is missing.
uint64_t orr__atlas_stamp(const orr__atlas *atlas);

/// Reads `data.files` and `data.pages` again. Images and clips whose names remain keep their
/// handles, and show the change. On failure the atlas stays as it was.
bool orr__atlas_reload(orr_scene *scene, orr__atlas *atlas);

/// Brings the clips that were made up to date with `data`, and fills in an empty `listed`.
void orr__atlas_refresh_clips(orr_scene *scene, orr__atlas *atlas);

#endif
