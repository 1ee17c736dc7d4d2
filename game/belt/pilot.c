#include "belt/pilot.h"

#include <math.h>

/// A rock as the ship sees it.
struct sighting {
    orr_vec2 offset, velocity;
    float radius;
};

/// Lower is more pressing: a rock on a collision course comes first, then a near one that is ahead.
static float patience(struct sighting rock, float heading) {
    float closing = -orr_vec2_dot(rock.offset, rock.velocity);
    float when = fmaxf(0, closing / fmaxf(1, orr_vec2_dot(rock.velocity, rock.velocity)));
    float miss = orr_vec2_length(orr_vec2_add(rock.offset, orr_vec2_scale(rock.velocity, when)));
    float turn = fabsf(orr_angle_wrap(orr_vec2_angle(rock.offset) - heading)) / TURN_RATE;
    if (miss < rock.radius + 40 && when < 3) return when + turn / 2;
    return 5 + orr_vec2_length(rock.offset) / 250 + turn * 2;
}

struct controls belt_pilot_fly(const struct belt *belt) {
    const struct flight *ship = &belt->flight;
    orr_scene *scene = orr_node_scene(belt->node);
    struct sighting target = {0};
    float least = INFINITY;
    for (orr_each each = {0}; orr_kind_next(scene, &rock_kind, &each);) {
        const struct rock *rock = each.data;
        struct sighting seen = {
            orr_vec2_sub(orr_node_position(each.node), ship->position),
            orr_vec2_sub(orr_vec2_scale(rock->velocity, belt_pace(belt)), ship->velocity),
            rock->radius};
        float wait = patience(seen, ship->heading);
        if (wait >= least) continue;
        least = wait;
        target = seen;
    }
    if (isinf(least)) return (struct controls){0};

    orr_vec2 aim = target.offset;
    for (int i = 0; i < 2; i++)
        aim = orr_vec2_add(target.offset,
                           orr_vec2_scale(target.velocity, orr_vec2_length(aim) / SHOT_SPEED));
    float distance = orr_vec2_length(aim);
    float wide = fabsf(orr_angle_wrap(orr_vec2_angle(aim) - ship->heading)) * distance;
    struct controls controls = flight_towards(ship, aim);
    // It closes on a far rock, but gently, as there is nothing here to slow it.
    controls.thrust &= distance > 380 && orr_vec2_dot(ship->velocity, aim) < 45 * distance;
    controls.fire = wide < target.radius + 10 && distance < belt->gun.range;
    return controls;
}
