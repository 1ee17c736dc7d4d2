// A crowd of sprites for the scene's cases, which either all bounce about or all stand still.
#ifndef BENCH_BREADTH_CROWD_H
#define BENCH_BREADTH_CROWD_H

#include "breadth/breadth.h"

typedef struct crowd {
    breadth_run *run;
    orr_image image;
    orr_node world;
    orr_node
        *groups; ///< The parents that the sprites are dealt to: the world, or containers in it.
    int group_count;
    orr_node *nodes;
    orr_vec2 *positions, *velocities;
    int count;
    int few; ///< One in a hundred.
    orr_rect area;
    bool moving;
    int ticks;
    void (*change)(struct crowd *self);
    orr_node extra; ///< For a case's own use.
} crowd;

typedef struct crowd_desc {
    bool moving;
    float screens; ///< The side of the area, which is centred on the screen; 1 if zero.
    int groups;    ///< How many containers share the sprites; none if zero.
} crowd_desc;

/// A small white image in the case's app.
orr_image crowd_image(breadth_run *run);

/// Makes `run->size` sprites in the case's app. They last as long as the process.
crowd *crowd_create(breadth_run *run, crowd_desc desc);

/// The index of any sprite.
int crowd_any(crowd *self);

/// Destroys a sprite, and makes another in its stead.
void crowd_respawn(crowd *self, int index, orr_vec2 position);

/// Destroys some sprites, and makes as many in other places.
void crowd_replace(crowd *self, int count);

/// Times frames whose tick moves the crowd if it is moving, and then calls `change`, if any.
void crowd_play(crowd *self, void (*change)(crowd *self));

#endif
