// The scenes that every engine draws, as plain arrays, and the game that moves them.
#ifndef BENCH_DRAWING_STAGE_H
#define BENCH_DRAWING_STAGE_H

#include "harness/bench.h"

ORR_BEGIN

enum { SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720, MAX_PICTURES = 8, BACKGROUND = 0x202830 };

typedef enum stage_plan {
    STAGE_BUNNIES,
    STAGE_BUNNIES_SINGLE,
    STAGE_SWARM,
    STAGE_SWARM_ATLAS,
    STAGE_BIG_WORLD,
    STAGE_TREE,
    STAGE_TREE_SPARSE,
    STAGE_PARALLAX,
} stage_plan;

typedef struct picture {
    int width, height;
    uint8_t *pixels; ///< Straight RGBA.
    bool opaque;
    bool additive; ///< How its sprites blend.
} picture;

/// Sprites are in draw order, parents before children, and anchored at their centres.
typedef struct stage {
    stage_plan plan;
    orr_random random;
    picture pictures[MAX_PICTURES];
    int picture_count;

    int count;
    uint8_t *looks; ///< Which picture each shows.
    orr_vec2 *positions, *velocities;
    int first_mover; ///< Those before it keep their positions.
    orr_rect area;   ///< Where the movers bounce.
    orr_vec2 camera, camera_velocity;

    float *angles, *spins; ///< NULL where all stay upright.
    int *parents;          ///< -1 at the top; NULL where there is no tree.
    int *turned;           ///< Those that the latest update turned; NULL where all turn.
    int turned_count;
} stage;

stage *stage_create(const job *task);

void stage_update(stage *scene);

/// A rectangle with round corners, shaded so that a turn, a flip or a shift shows.
picture picture_rounded(int width, int height, float radius, uint32_t rgb);

/// A screenful of sky: opaque, or clear but for some stars.
picture picture_sky(orr_random *random, bool opaque);

/// A soft spot, for adding.
picture picture_spark(int side);

ORR_END

#endif
