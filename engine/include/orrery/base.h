/// Handles and the other types that every header shares.
///
/// A handle is a small value with a generation. A zeroed one is null. Using a null or dead handle
/// is reported and does nothing, even after its scene is gone; a getter then gives zeros, "" for a
/// string, or its `otherwise`.
///
/// A NULL descriptor stands for a zeroed one, unless the call needs one of its fields. A call that
/// lists into an array takes NULL with a capacity of zero, which only counts.
#ifndef ORRERY_BASE_H
#define ORRERY_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// clang-format off
#if defined(__GNUC__) && !defined(_WIN32)
#define ORR_EXPORT_BEGIN _Pragma("GCC visibility push(default)")
#define ORR_EXPORT_END _Pragma("GCC visibility pop")
#else
#define ORR_EXPORT_BEGIN
#define ORR_EXPORT_END
#endif

#ifdef __cplusplus
#define ORR_BEGIN extern "C" { ORR_EXPORT_BEGIN
#define ORR_END ORR_EXPORT_END }
#else
#define ORR_BEGIN ORR_EXPORT_BEGIN
#define ORR_END ORR_EXPORT_END
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define ORR_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define ORR_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define ORR_PRINTF(text, first)
#endif

/// A window or offscreen target, its input, its loop and one scene.
typedef struct orr_app orr_app;

/// A tree of nodes, and the images, clips and fonts that they use.
typedef struct orr_scene orr_scene;

/// A container, a sprite or any other member of a scene's tree.
typedef struct orr_node { uint32_t index, generation; } orr_node;

/// A picture: a whole file, an atlas frame or a cell of a grid.
typedef struct orr_image { uint32_t index, generation; } orr_image;

/// A list of images with a duration each.
typedef struct orr_clip { uint32_t index, generation; } orr_clip;

/// Named images and clips, read from a packer's JSON file.
typedef struct orr_atlas { uint32_t index, generation; } orr_atlas;
// clang-format on

/// Hears from a node's animation, tween or timer. It may destroy or change anything.
typedef void orr_node_fn(orr_node node, void *user);

/// For the `repeat` of a clip, an animation or a tween. A positive number is that many passes.
enum { ORR_REPEAT_ONCE = 1, ORR_REPEAT_FOREVER = -1 };

/// Tells whether two handles of one type name the same thing.
#define ORR_SAME(a, b) ((a).index == (b).index && (a).generation == (b).generation)

/// Tells whether a handle is null, as a failed call returns it. A dead handle is not null.
#define ORR_IS_NULL(handle) ((handle).index == 0)

#endif
