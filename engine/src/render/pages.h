// Pages: the textures that images are copied into when they are first drawn. Each image gets a
// gutter of one texel, so that it never bleeds, whatever its source's padding.
#ifndef ORR_RENDER_PAGES_H
#define ORR_RENDER_PAGES_H

#include "render/texture.h"
#include "scene/store.h"

/// Where an image is, with all that a sprite's quad needs of it. quad.vert reads it as four texels.
typedef struct orr__placement {
    orr__box rect;           ///< The trimmed area within the untrimmed picture, in logical pixels.
    orr__box texels;         ///< The same area in the page.
    orr_vec2 size;           ///< Untrimmed.
    uint32_t page;           ///< From 1; zero while it is not placed.
    uint32_t stamp, version; ///< The image's and its sheet's, when it was copied.
    uint32_t padding[3];
} orr__placement;

_Static_assert(sizeof(orr__placement) == 64, "as quad.vert reads it");

typedef struct orr__page {
    orr__texture texture;
    orr_image_filter filter;
    struct orr__packer *packer; ///< NULL for a page that holds one image, with no gutter.
    uint32_t images;
    int64_t live_area, freed_area;
    orr__sheet *drawn_sheet; ///< The sheet of an image that is drawn into.
} orr__page;

typedef struct orr__pages {
    orr_scene *scene;
    ORR_ARRAY(orr__page) pages;
    ORR_ARRAY(orr__placement) placements; ///< By image slot.
    GLuint buffer, buffer_texture;        ///< The GPU's copy of the placements.
    uint32_t buffer_capacity;
    ORR_ARRAY(uint32_t) staging;
    int max_side;
    uint32_t images_version;
    uint32_t epoch; ///< Rises when an image that sprites may be showing moves or changes shape.
} orr__pages;

void orr__pages_init(orr__pages *pages, orr_scene *scene);
void orr__pages_destroy(orr__pages *pages);

/// Catches up with the scene's images. Call it after any were added or changed, before placing.
bool orr__pages_sync(orr__pages *pages);

/// Copies an image in. If that fails its `page` stays zero, and it is not drawn.
void orr__pages_place(orr__pages *pages, uint32_t image);

static inline const orr__placement *orr__placement_of(orr__pages *pages, uint32_t image) {
    const orr__placement *placement = &pages->placements.items[image];
    if (!placement->page) orr__pages_place(pages, image);
    return placement;
}

static inline orr__page *orr__page_at(const orr__pages *pages, uint32_t page) {
    return &pages->pages.items[page - 1];
}

/// The page of an image that is to be drawn into, which it has to itself; NULL on failure.
orr__page *orr__pages_target(orr__pages *pages, uint32_t image);

/// Notes that an image was drawn into. Its sheet is filled in only if something reads it.
void orr__pages_drawn(orr__pages *pages, uint32_t image, void (*fetch)(orr__sheet *sheet));

/// Fills in the sheet of an image that was drawn into.
void orr__pages_fetch(orr__pages *pages, orr__sheet *sheet);

int orr__pages_count(const orr__pages *pages);

#endif
