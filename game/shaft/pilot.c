#include "shaft/pilot.h"

#include <math.h>

enum { LOOKS = 7 };

static const float LOOK_SECONDS = 0.1f, WANTED_GAP = 60;

/// Where a shot would meet the handiest gear that there is still time to break.
static float quarry_x(orr_scene *scene, orr_vec2 ship) {
    float x = SHAFT_START.x, least = INFINITY;
    for (orr_each each = {0}; orr_kind_next(scene, &falling_gear_kind, &each);) {
        const struct gear *gear = each.data;
        orr_vec2 at = orr_node_position(each.node);
        float above = ship.y - at.y, effort = above + 1.5f * fabsf(at.x - ship.x);
        if (at.y < 0 || above < 70 * (float)gear->toughness + 60 || effort >= least) continue;
        least = effort;
        x = at.x + gear->velocity.x * above / SHOT_SPEED;
    }
    return x;
}

/// Grows as a course comes nearer to the gears, and does so sooner.
static float danger(orr_scene *scene, orr_vec2 ship, orr_vec2 velocity) {
    float sum = 0;
    for (orr_each each = {0}; orr_kind_next(scene, &falling_gear_kind, &each);) {
        const struct gear *gear = each.data;
        orr_vec2 start = orr_node_position(each.node);
        for (int look = 1; look <= LOOKS; look++) {
            float t = (float)look * LOOK_SECONDS;
            orr_vec2 at =
                shaft_hold_inside(orr_vec2_add(ship, orr_vec2_scale(velocity, fminf(t, 0.3f))));
            float gap =
                orr_vec2_distance(at, orr_vec2_add(start, orr_vec2_scale(gear->velocity, t))) -
                gear->radius;
            if (gap < WANTED_GAP) sum += (WANTED_GAP - gap) * (WANTED_GAP - gap) / (float)look;
        }
    }
    return sum;
}

struct controls shaft_pilot_fly(const struct shaft *shaft) {
    orr_scene *scene = orr_node_scene(shaft->node);
    orr_vec2 ship = orr_node_position(shaft->ship);
    orr_vec2 goal = {quarry_x(scene, ship), SHAFT_START.y - 30};
    struct controls best = {.fire = true};
    float least = INFINITY;
    for (int x = -1; x <= 1; x++) {
        for (int y = -1; y <= 1; y++) {
            orr_vec2 move = {(float)x, (float)y};
            orr_vec2 velocity = orr_vec2_scale(orr_vec2_normalize(move), SHAFT_SPEED);
            orr_vec2 next = orr_vec2_add(ship, orr_vec2_scale(velocity, 0.07f));
            float cost = danger(scene, ship, velocity) + orr_vec2_distance(next, goal);
            if (cost >= least) continue;
            least = cost;
            best.move = move;
        }
    }
    return best;
}
