/// Atlases, as TexturePacker, Free Texture Packer and Aseprite export them in JSON.
#ifndef ORRERY_ATLAS_H
#define ORRERY_ATLAS_H

#include <orrery/clip.h>
#include <orrery/image.h>

ORR_BEGIN

/// Which atlas to read, and how.
typedef struct orr_atlas_desc {
    const char *path;
    const char *const *more_paths; ///< Further pages whose files do not name each other.
    int more_path_count;
    float resolution; ///< As for an image; the file's own scale if zero.
    orr_image_filter filter;
} orr_atlas_desc;

/// A named rectangle that was drawn over an Aseprite sprite, such as a hit box, in one frame.
typedef struct orr_slice {
    const char *name;
    const char *text; ///< Its user data, or "". Both strings last as long as the atlas.
    orr_area area;    ///< In pixels of the untrimmed frame. Zeros in a frame that it is not in.
    orr_vec2 pivot;   ///< As a share of the area; its centre if the file gives none.
} orr_slice;

/// Reads an atlas and its pages. A failure is reported with the file, the field and the cause.
orr_atlas orr_atlas_open(orr_scene *scene, const orr_atlas_desc *desc);

/// Gives up the atlas, with its images and clips.
void orr_atlas_release(orr_atlas atlas);

/// The frame with this name. A file extension in the frame's name may be left out.
/// Failing that, the slice with this name, as an image with its pivot and nine-slice borders.
orr_image orr_atlas_image(orr_atlas atlas, const char *name);

/// How many frames the atlas has.
int orr_atlas_image_count(orr_atlas atlas);

/// The frame at `index`, in the file's order.
orr_image orr_atlas_image_at(orr_atlas atlas, int index);

/// The name of the frame at `index`. It lasts as long as the atlas.
const char *orr_atlas_image_name(orr_atlas atlas, int index);

/// The seconds that the file gives the frame at `index`; zero if it gives none.
float orr_atlas_image_duration(orr_atlas atlas, int index);

/// The animation or tag with this name; else the frames whose names start with it, with numbers
/// in numeric order (`run2` before `run10`). The atlas owns the clip.
orr_clip orr_atlas_clip(orr_atlas atlas, const char *name);

/// How many animations or tags the file lists.
int orr_atlas_clip_count(orr_atlas atlas);

/// The listed clip at `index`.
orr_clip orr_atlas_clip_at(orr_atlas atlas, int index);

/// The name of the listed clip at `index`. It lasts as long as the atlas.
const char *orr_atlas_clip_name(orr_atlas atlas, int index);

/// The slice with this name, as it is in the frame at index `frame`.
orr_slice orr_atlas_slice(orr_atlas atlas, const char *name, int frame);

/// How many slices the file lists.
int orr_atlas_slice_count(orr_atlas atlas);

/// The slice at `index`, as it is in the frame at index `frame`.
orr_slice orr_atlas_slice_at(orr_atlas atlas, int index, int frame);

ORR_END

#endif
