// Patterns: copies of an image that can be laid side by side without seams. They are untrimmed,
// their edges filter against the opposite ones, and a small image is repeated within them so that
// a few quads cover the screen. All the nodes that tile one image share its patterns.
#ifndef ORR_SCENE_PATTERN_H
#define ORR_SCENE_PATTERN_H

#include "scene/store.h"

typedef enum orr__pattern_size { ORR_PATTERN_SMALL, ORR_PATTERN_LARGE } orr__pattern_size;

/// Keeps the patterns of the image slot `source` until it is dropped as often. False on failure.
bool orr__pattern_hold(orr_scene *scene, uint32_t source);
void orr__pattern_drop(orr_scene *scene, uint32_t source);

/// How many pixels long a pattern is, along a side of its source.
int orr__pattern_side(int source_side, orr__pattern_size size);

/// The image slot of a held source's pattern, made or brought up to date; zero on failure.
uint32_t orr__pattern_image(orr_scene *scene, uint32_t source, orr__pattern_size size);

#endif
