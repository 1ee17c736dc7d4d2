// Small files for the loaders' tests.
#ifndef TESTS_ASSETS_FIXTURES_H
#define TESTS_ASSETS_FIXTURES_H

#include "support/test.h"

/// What a numbered image holds at a point, as 0xRRGGBBAA: red is x and green is y.
#define NUMBERED(x, y) ((uint32_t)(x) << 24 | (uint32_t)(y) << 16 | 0x80FFu)

orr_image numbered_image(int width, int height);

/// Saves a numbered image as a PNG at `test_path(name)`, and returns that path.
const char *write_numbered(const char *name, int width, int height);

/// Writes JSON at `test_path(name)`, with each ' turned into ", and returns that path.
const char *write_json(const char *name, const char *text);

orr_image open_image(const char *path);
orr_atlas open_atlas(const char *path);

/// Opens JSON, written as by `write_json` to atlas.json, beside a numbered atlas.png of 128 by 64.
orr_atlas atlas_of(const char *text);

uint32_t pixel_at(orr_image image, int x, int y);

/// Moves to a folder until the test ends.
void enter_folder(const char *path);

/// Runs `attempt` in a new scene once for each allocation that it makes, with that one failing.
/// It must report the failure, and the scene must leave nothing behind.
void fail_each_allocation(bool (*attempt)(orr_scene *scene));

/// `xs` has a digit for each frame: the x at which it starts in a numbered image.
void check_clip(orr_clip clip, const char *xs);

#endif
