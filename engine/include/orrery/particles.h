/// Particles: many short-lived pictures from one node. They draw nothing from the scene's
/// generator.
#ifndef ORRERY_PARTICLES_H
#define ORRERY_PARTICLES_H

#include <orrery/image.h>
#include <orrery/node.h>

ORR_BEGIN

/// A number drawn anew for each particle. If `most` is the lesser, it is always `least`.
typedef struct orr_range {
    float least, most;
} orr_range;

/// How to make an emitter.
typedef struct orr_emitter_desc {
    orr_image image; ///< A soft dot if null.
    float rate;      ///< Particles a second.
    int burst;       ///< Particles in its first tick. With no rate either, it waits to be asked.
    orr_range life;  ///< Seconds; 1 if zero.
    orr_range speed; ///< Pixels a second.
    orr_range angle; ///< Of travel, from the emitter's x axis; all round if zero.
    bool zero_angle; ///< Takes an `angle` of zero literally: straight ahead.
    orr_range spin;  ///< Radians a second.
    orr_range scale; ///< Of the image, at birth; 1 if zero.
    float growth;    ///< The share of that scale gained by death; -1 shrinks to nothing.
    orr_color color; ///< At birth; white if not set.
    orr_color end_color; ///< At death; `color`, faded out, if not set.
    orr_vec2 area;       ///< The size of the rectangle about the emitter in which they are born.
    orr_vec2 gravity;    ///< Pixels a second, each second.
    float drag;          ///< Speed falls by a factor of e in `1 / drag` seconds.
    bool aligned;        ///< Each starts turned along its travel.
    bool local;          ///< They move with the emitter; otherwise they stay behind in the world.
    bool destroy_at_end; ///< Destroys the node when its rate is zero and its last particle dies.
    orr_node_desc node;
} orr_emitter_desc;

/// Adds an emitter as the last child of `parent`. It holds up to four million live particles.
orr_node orr_emitter_create(orr_node parent, const orr_emitter_desc *desc);

/// Sets how many particles are born each second.
void orr_emitter_set_rate(orr_node emitter, float rate);

/// Gives birth to `count` particles now.
void orr_emitter_burst(orr_node emitter, int count);

/// How many particles are alive.
int orr_emitter_count(orr_node emitter);

ORR_END

#endif
