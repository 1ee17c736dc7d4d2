#include "voyage/lap.h"

#include <math.h>

bool lap_follow(struct lap *lap, const struct body *planet, const struct flight *ship, float dt) {
    orr_vec2 offset = orr_vec2_sub(ship->position, planet->position);
    if (orr_vec2_length(offset) > planet->plan.reach) {
        *lap = (struct lap){0};
        return false;
    }
    float bearing = orr_vec2_angle(offset);
    if (lap->begun) lap->swept += orr_angle_wrap(bearing - lap->bearing);
    if (ship->thrusting) lap->burn += dt;
    lap->begun = true;
    lap->bearing = bearing;
    return fabsf(lap->swept) >= ORR_TAU;
}

bool lap_coasted(const struct lap *lap) {
    return lap->burn < 0.75f;
}
