/// Images. Each belongs to a scene, and is released with it at the latest. The renderer packs
/// them into shared pages by itself, so separate images share a draw call and never bleed.
#ifndef ORRERY_IMAGE_H
#define ORRERY_IMAGE_H

#include <orrery/color.h>
#include <orrery/math.h>

ORR_BEGIN

/// The longest side of an image, in pixels.
#define ORR_MAX_IMAGE_SIDE 16384

/// How an image is sampled when it is scaled or turned.
typedef enum orr_image_filter {
    ORR_FILTER_DEFAULT, ///< Linear, or nearest in an app that asked for `pixel_art`.
    ORR_FILTER_LINEAR,
    ORR_FILTER_NEAREST,
    ORR_FILTER_MIPMAP, ///< Smooth at any reduction, at the price of a draw call for each image.
} orr_image_filter;

/// A rectangle of whole pixels.
typedef struct orr_area {
    int x, y, width, height;
} orr_area;

/// The widths of the four edges that a nine-slice does not stretch.
typedef struct orr_borders {
    float left, top, right, bottom;
} orr_borders;

/// Where an image comes from: `bytes` if set, else `path` if set, else `width` and `height`.
typedef struct orr_image_desc {
    const char *path;  ///< A PNG, JPEG, BMP, TGA or GIF file, found as `orr_file_load` finds it.
    const void *bytes; ///< The contents of such a file; `path` then only names it in messages.
    size_t byte_count;
    int width, height;
    const void *pixels; ///< Straight RGBA, top row first; copied. NULL gives a clear image.
    float resolution;   ///< Image pixels to a logical pixel: 2 for double-size art. 1 if zero.
    orr_image_filter filter;
} orr_image_desc;

/// How to cut a sheet into equal cells, in its pixels.
typedef struct orr_grid_desc {
    int width, height;
    int margin;  ///< Before the first row and column.
    int spacing; ///< Between cells.
} orr_grid_desc;

/// Makes an image. Opening a file again gives the same image, which then takes one more release.
/// A failure is reported and gives null, which a sprite shows as a checkerboard.
orr_image orr_image_open(orr_scene *scene, const orr_image_desc *desc);

/// Gives up the image. Sprites that still use it show a checkerboard once it is gone.
void orr_image_release(orr_image image);

/// Whether the handle names a living image. It reports nothing.
bool orr_image_alive(orr_image image);

/// A new image that shows part of another, and shares its pixels.
orr_image orr_image_cut(orr_image image, orr_area area);

/// Cuts a sheet into cells, row by row. Makes at most `capacity` images, and returns how many
/// cells there are.
int orr_image_cut_grid(orr_image image, const orr_grid_desc *grid, orr_image *cells, int capacity);

/// The untrimmed size in logical pixels.
orr_vec2 orr_image_size(orr_image image);

/// The untrimmed size in the image's own pixels.
orr_vec2 orr_image_pixel_size(orr_image image);

/// The default anchor, as a share of the size: the atlas's pivot, else {0.5, 0.5}.
orr_vec2 orr_image_pivot(orr_image image);

/// The nine-slice borders that the atlas gave, in logical pixels; else zeros.
orr_borders orr_image_borders(orr_image image);

/// Copies the image out, upright and untrimmed, as straight RGBA with the top row first.
/// Fails if `capacity` bytes do not hold it.
bool orr_image_read(orr_image image, void *pixels, size_t capacity);

/// Replaces an area with straight RGBA. Images cut from the same sheet see the change.
bool orr_image_write(orr_image image, orr_area area, const void *pixels);

/// Writes the image as a PNG file. A relative path starts at the working directory.
bool orr_image_save(orr_image image, const char *path);

ORR_END

#endif
