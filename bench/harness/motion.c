#include "harness/motion.h"

#include <math.h>

static inline float rebound(float position, float velocity, float least, float most) {
    float speed = fabsf(velocity);
    velocity = position < least ? speed : velocity;
    return position > most ? -speed : velocity;
}

// This has no branches and so vectorises: time spent here would blur every ratio.
void bounce(orr_vec2 *restrict positions, orr_vec2 *restrict velocities, int count, orr_rect area) {
    float right = area.x + area.width, bottom = area.y + area.height;
    for (int i = 0; i < count; i++) {
        velocities[i].x = rebound(positions[i].x, velocities[i].x, area.x, right);
        velocities[i].y = rebound(positions[i].y, velocities[i].y, area.y, bottom);
        positions[i].x += velocities[i].x;
        positions[i].y += velocities[i].y;
    }
}

void spin(float *restrict angles, const float *restrict spins, int count) {
    for (int i = 0; i < count; i++) angles[i] += spins[i];
}

orr_vec2 random_point(orr_random *random, orr_rect area) {
    float x = orr_random_float(random, area.x, area.x + area.width);
    return (orr_vec2){x, orr_random_float(random, area.y, area.y + area.height)};
}

orr_vec2 random_vector(orr_random *random, float least, float most) {
    float angle = orr_random_float(random, 0, ORR_TAU);
    return orr_vec2_polar(angle, orr_random_float(random, least, most));
}
