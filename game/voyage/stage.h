// A stage of Voyage, as its JSON file describes it. docs/game.md lists the fields.
#ifndef GAME_STAGE_H
#define GAME_STAGE_H

#include <orrery.h>

enum { STAGE_COUNT = 6, MAX_BODIES = 64, MAX_PLANETS = 8 };

/// The sun is the first body, and the planet that the ship starts at is the second.
enum { SUN, FIRST_PLANET };

enum role { ROLE_SUN, ROLE_PLANET, ROLE_MOON, ROLE_ROCK };

/// Something round, on an arm that turns about its parent.
struct body_plan {
    enum role role;
    const char *look;
    int parent; ///< An earlier body; the sun's is the sun.
    float diameter, gravity;
    float reach; ///< Infinite if the file gives none.
    float arm, angle;
    float turn;  ///< Radians a second, once it is running.
    float orbit; ///< A radius that is clear of a planet and its moons.
};

struct stage {
    char name[48], hint[128];
    float par; ///< Seconds; a quicker finish earns a bonus.
    float start_angle;
    float hound_speed, hound_delay; ///< The speed is zero in a stage with no Hound.
    struct body_plan bodies[MAX_BODIES];
    int body_count, planet_count;
};

/// Reads a stage. A mistake is reported with the file and the field, and leaves `stage` alone.
bool stage_load(struct stage *stage, const char *path);

/// Reads one of the game's own stages, counted from 1.
bool stage_load_number(struct stage *stage, int number);

#endif
