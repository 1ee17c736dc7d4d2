// An emitter's particles. Each keeps only its age and what it was born with; where it is now
// follows from those by formula. So a tick costs one addition for each, and a picture between two
// ticks is exact.
#ifndef ORR_SCENE_EMITTER_H
#define ORR_SCENE_EMITTER_H

#include "scene/content.h"

#include <orrery/particles.h>

/// Particles are stored and drawn in batches of this many, a property at a time.
enum { ORR_BATCH = 32 };

/// A particle is dead, or was never born, when its age has reached its life.
typedef struct orr__particles {
    float x[ORR_BATCH], y[ORR_BATCH];
    float velocity_x[ORR_BATCH], velocity_y[ORR_BATCH];
    float rotation[ORR_BATCH], spin[ORR_BATCH];
    float scale[ORR_BATCH];
    float life[ORR_BATCH], age[ORR_BATCH];
} orr__particles;

/// Bounds on the whole lives of some particles.
typedef struct orr__flights {
    orr__box paths; ///< Holds where they would go with no gravity. Drag only shortens the way.
    float largest;  ///< Of their scales at birth.
} orr__flights;

typedef struct orr__emitter {
    orr_scene *scene;
    orr_emitter_desc desc; ///< With its defaults resolved.
    uint32_t image;

    ORR_ARRAY(orr__particles) batches; ///< Oldest first, which is the order of drawing.
    uint32_t used;                     ///< Places that hold a particle, dead or alive.
    uint32_t alive;
    uint32_t swept, kept; ///< How far the closing of gaps has read, and written.
    uint32_t newborn;     ///< Since its latest turn; it must outrun them.

    // Those born in this span of time, and in the one before. A span outlasts any life.
    orr__flights newer, older;
    float span;

    orr_random random;
    double owed;      ///< The fraction of a particle that the rate has earned.
    orr__affine pose; ///< From its own space to its particles', at the end of the latest tick.
    float latest_dt;  ///< How much older the latest tick made them.
    bool ticked;
    bool has_emitted;
} orr__emitter;

static inline float orr__emitter_longest_life(const orr__emitter *emitter) {
    return orr__max(emitter->desc.life.least, emitter->desc.life.most);
}

/// Holds all that a local emitter can ever draw.
orr__box orr__emitter_extent(orr_scene *scene, uint32_t slot, void *content);

void orr__emitter_draw(const orr__canvas *canvas, void *content);
extern const orr__stamper orr__emitter_stamper;

#endif
