// The scene's images. Each is a view of a sheet of decoded pixels; the renderer copies the ones
// that it draws into its own pages.
#ifndef ORR_SCENE_IMAGES_H
#define ORR_SCENE_IMAGES_H

#include "assets/bitmap.h"
#include "core/memory.h"
#include "core/table.h"

#include <orrery/image.h>

/// Straight RGBA, top row first, shared by the images that show parts of it.
typedef struct orr__sheet {
    uint8_t *pixels;
    int width, height;
    uint32_t users;
    uint32_t version;         ///< Rises when the pixels change.
    int stale_top, stale_end; ///< The rows that changed since the renderer last looked.
    /// Set while newer pixels are on the GPU alone. It brings them back, and clears itself.
    void (*fetch)(struct orr__sheet *sheet);
    orr_scene *scene; ///< For `fetch`; set once it has been drawn into.
} orr__sheet;

typedef struct orr__image {
    orr__sheet *sheet;  ///< NULL while the slot is free.
    orr_area area;      ///< Its corner in the sheet, and its trimmed size when upright. Not empty.
    bool rotated;       ///< The sheet holds it turned a quarter clockwise.
    bool wraps;         ///< Its edges filter against the opposite ones, for tiling.
    int trim_x, trim_y; ///< Where the area lies in the untrimmed picture.
    int source_width, source_height; ///< Untrimmed, in pixels.
    float pixel;                     ///< The logical size of one pixel: 1 / resolution.
    orr_vec2 pivot;
    orr_borders borders;
    orr_image_filter filter; ///< Never the default.

    uint32_t generation; ///< Of its handle; zero once released.
    uint32_t stamp;      ///< New whenever the slot comes to describe another picture.
    uint32_t opens;      ///< Releases that the game owes; zero if an atlas or the engine owns it.
    uint32_t holds; ///< Nodes that show it. A released image lingers for them as a checkerboard.
    uint32_t next_free;
    char *path;          ///< The file that it was opened from, if any.
    uint64_t file_stamp; ///< Of that file, when it was last read.
} orr__image;

/// Slots that every scene has. The ramp is 2 by 2 and linear, opaque white in its top row and
/// clear in its bottom one: sampled at v = 0.5 it is solid, and from there to 1.5 it fades out.
enum { ORR_NO_IMAGE, ORR_IMAGE_CHECKERBOARD, ORR_IMAGE_RAMP };

typedef struct orr__images {
    ORR_ARRAY(orr__image) slots; ///< They move when an image is added.
    uint32_t free;
    uint32_t
        version; ///< Rises when an image or its pixels change or go, but not when one is added.
    uint32_t reshapes; ///< Rises when an image that nodes hold changes its size, trim or pivot.
    orr_image_filter default_filter;
    uint32_t stamps;    ///< The latest that was given out.
    orr__table by_path; ///< The slots that have a path.
} orr__images;

bool orr__images_init(orr_scene *scene);
void orr__images_destroy(orr_scene *scene);

/// A clear sheet with one user, the caller; NULL on failure.
orr__sheet *orr__sheet_create(int width, int height);
/// The same around decoded pixels, which it takes over. NULL if there are none.
orr__sheet *orr__sheet_adopt(orr__bitmap bitmap);
void orr__sheet_release(orr__sheet *sheet);

/// Notes that the rows from `top` to before `end` have new pixels.
void orr__sheet_changed(orr__images *images, orr__sheet *sheet, int top, int end);

/// A description of the whole of a sheet, at resolution 1, to adjust and hand to `orr__image_add`.
orr__image orr__image_of_sheet(orr__sheet *sheet);

/// A description of an area of the untrimmed picture. What lies outside that is clear.
orr__image orr__image_part(const orr__image *whole, orr_area area);

/// Adds an image as described from `sheet` to `filter`, which may be the default. It becomes a
/// user of the sheet, and takes one `orr_image_release`. Null on failure.
orr_image orr__image_add(orr_scene *scene, const orr__image *description);

/// Makes a living image show what is described instead, under the same handle.
void orr__image_replace(orr_scene *scene, uint32_t slot, const orr__image *description);

/// Reads an image's `path` again. On failure it stays as it was.
bool orr__image_reload(orr_scene *scene, uint32_t slot);

/// Kills the handle, whoever owns it and however often it was opened. A dead one is ignored.
void orr__image_remove(orr_image image);

/// The slot that was opened from `path` with the description's pixel size and filter, or zero.
uint32_t orr__image_find(const orr_scene *scene, const char *path, const orr__image *description);

/// Gives a slot its `path`, which it takes over unless it fails.
bool orr__image_set_path(orr_scene *scene, uint32_t slot, char *path);

/// Checks the two options that the descriptors of images and atlases share.
bool orr__check_sampling(float resolution, orr_image_filter filter, const char *caller);

/// The image behind a handle, or NULL, which is reported unless `caller` is NULL.
orr__image *orr__image_get(orr_image image, const char *caller);

/// The handle of a slot; null for one that was released or is built in.
orr_image orr__image_handle(const orr_scene *scene, uint32_t slot);

/// The slot for a node to show, which stays valid until dropped. A null handle gives the
/// checkerboard; so does a dead one or another scene's, with a report.
uint32_t orr__image_hold(orr_scene *scene, orr_image image, const char *caller);
void orr__image_drop(orr_scene *scene, uint32_t slot);

/// The untrimmed size in logical pixels.
static inline orr_vec2 orr__image_size(const orr__image *image) {
    return (orr_vec2){(float)image->source_width * image->pixel,
                      (float)image->source_height * image->pixel};
}

/// The four bytes at a point of the upright, trimmed area.
static inline uint8_t *orr__image_texel(const orr__image *image, int x, int y) {
    if (image->sheet->fetch) image->sheet->fetch(image->sheet);
    int column = image->area.x + (image->rotated ? image->area.height - 1 - y : x);
    int row = image->area.y + (image->rotated ? x : y);
    return image->sheet->pixels + 4 * ((size_t)row * (size_t)image->sheet->width + (size_t)column);
}

#endif
