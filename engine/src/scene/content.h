// Content: what a node draws when it is more than one sprite. Text, figures, panels, tiles and
// particles each turn themselves into quads, which the renderer batches with the sprites.
#ifndef ORR_SCENE_CONTENT_H
#define ORR_SCENE_CONTENT_H

#include "scene/store.h"

#include <orrery/sprite.h>

/// Any four corners, drawn as the triangles 0-1-2 and 2-1-3. Repeat a corner for one triangle.
typedef struct orr__quad {
    orr_vec2 corners[4];  ///< Showing (u0, v0), (u1, v0), (u0, v1) and (u1, v1).
    float u0, v0, u1, v1; ///< In pixels of the image's upright, trimmed area.
    uint32_t image;       ///< A slot of the scene's images.
    uint32_t color;       ///< Packed, with straight alpha. The node's tint and alpha multiply it.
} orr__quad;

typedef ORR_ARRAY(orr__quad) orr__quads;

/// Tells one set of a content's quads from another. While no image that nodes hold is replaced,
/// equal editions must have equal quads. One with no revision equals none.
typedef struct orr__edition {
    uint32_t revision, variant;
    orr__box box;
} orr__edition;

static inline bool orr__same_edition(const orr__edition *a, const orr__edition *b) {
    return a->revision && a->revision == b->revision && a->variant == b->variant &&
           orr__box_holds(a->box, b->box) && orr__box_holds(b->box, a->box);
}

/// What content draws on.
typedef struct orr__canvas {
    orr_scene *scene;
    uint32_t slot;
    orr__affine to_pixels;    ///< From the content's space to the target's pixels.
    orr__box view;            ///< Holds all of that space that can be seen.
    float blend;              ///< How far the picture stands from the tick before to the latest.
    orr__quads *quads;        ///< To append to.
    const orr__edition *held; ///< Of the quads that it has from the picture before.
    orr__edition *given;      ///< Content sets this once it has appended all of an edition.
} orr__canvas;

/// Whether the canvas still has an edition. If so, the content appends nothing.
static inline bool orr__canvas_keeps(const orr__canvas *canvas, orr__edition edition) {
    bool keeps = orr__same_edition(canvas->held, &edition);
    if (keeps) *canvas->given = edition;
    return keeps;
}

/// One copy of a picture, in the form that the GPU takes. It is half the size of a quad.
typedef struct orr__stamp {
    orr_vec2 position, scale;
    float rotation;
    uint32_t color; ///< Premultiplied, with the ink; with no alpha, it adds.
    uint32_t group;
} orr__stamp;

/// What a node's stamps take from the tree.
typedef struct orr__ink {
    float color[4]; ///< Straight, from 0 to 1.
    bool adds;
    uint32_t group;
} orr__ink;

/// A quicker way than `draw` for content that is many copies of one image, at the price of a draw
/// call. The renderer chooses between them.
typedef struct orr__stamper {
    /// Gives the upright quad that is copied, which depends on its image alone. Returns how many
    /// copies there are at most.
    uint32_t (*describe)(const void *content, orr__quad *model);
    /// Returns the end of what it wrote. It may scribble on one stamp past that.
    orr__stamp *(*write)(const orr__canvas *canvas, const void *content, orr__ink ink,
                         orr__stamp *out);
} orr__stamper;

typedef struct orr__content_type {
    /// The content is the node's data of this kind, whose name says what the node is ("text").
    orr_kind kind;
    /// What the game sees as its extent, in the node's own space; it may be empty.
    orr__box (*bounds)(orr_scene *scene, uint32_t slot, void *content);
    /// Holds all that it draws, for culling. NULL means that its bounds do.
    orr__box (*extent)(orr_scene *scene, uint32_t slot, void *content);
    /// Appends quads, unless the canvas keeps their edition. It may add images and fill caches,
    /// but must change nothing that the game can see, and keep the images of this picture alive.
    void (*draw)(const orr__canvas *canvas, void *content);
    /// Whether a point within the bounds picks the node. NULL means that all do.
    bool (*contains)(void *content, orr_vec2 point);
    const orr__stamper *stamper; ///< May be NULL.
    bool anchored;               ///< Its bounds and quads heed the node's anchor.
    bool world_space;            ///< Its quads are in world space, whatever the node's transform.
} orr__content_type;

/// A new node and its zeroed content. `content` is NULL on failure.
typedef struct orr__made {
    orr_scene *scene;
    uint32_t slot;
    orr_node node;
    void *content;
} orr__made;

orr__made orr__content_create(orr_node parent, const orr_node_desc *desc,
                              const orr__content_type *type, const char *caller);

/// The node's content. A bad handle, or a node of another type, is reported and gives NULL.
void *orr__content_get(orr_node node, const orr__content_type *type, const char *caller);

/// Call after anything that may have changed the content's bounds.
void orr__content_changed(orr_node node);

/// As `orr__node_resolve`, but a node that is no sprite is reported too.
orr__ref orr__sprite_resolve(orr_node node, const char *caller);

/// Sets a new node's `look.anchor` from its descriptor, with `otherwise` for the default.
void orr__node_init_anchor(orr_scene *scene, uint32_t slot, orr_anchor anchor, orr_vec2 otherwise);

/// A rectangle of this size, placed by the node's anchor.
static inline orr__box orr__anchored_box(const orr_scene *scene, uint32_t slot, orr_vec2 size) {
    orr_vec2 anchor = scene->look[slot].anchor;
    return orr__box_of_rect((orr_rect){-anchor.x * size.x, -anchor.y * size.y, size.x, size.y});
}

/// An upright quad that shows `source`, in pixels of an image's trimmed area, over `place`.
static inline orr__quad orr__upright_quad(orr__box place, orr__box source, uint32_t image,
                                          uint32_t color) {
    return (orr__quad){{{place.min_x, place.min_y},
                        {place.max_x, place.min_y},
                        {place.min_x, place.max_y},
                        {place.max_x, place.max_y}},
                       source.min_x,
                       source.min_y,
                       source.max_x,
                       source.max_y,
                       image,
                       color};
}

#endif
