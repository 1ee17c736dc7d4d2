// Seeds: assets/stages/*.json
#include "fuzz.h"

#include "voyage/stage.h"

#include <math.h>

void fuzz(orr_scene *scene, const uint8_t *bytes, size_t size) {
    (void)scene;
    struct stage stage;
    bool loaded = stage_load(&stage, fuzz_write("stage.json", bytes, size));
    FUZZ_CHECK(fuzz_errors() == !loaded);
    if (!loaded) return;

    FUZZ_CHECK(strlen(stage.name) < sizeof stage.name && strlen(stage.hint) < sizeof stage.hint);
    FUZZ_CHECK(stage.planet_count > 0 && stage.body_count <= MAX_BODIES);
    FUZZ_CHECK(stage.bodies[FIRST_PLANET].role == ROLE_PLANET);
    for (int i = FIRST_PLANET; i < stage.body_count; i++) {
        const struct body_plan *body = &stage.bodies[i];
        FUZZ_CHECK(body->parent >= SUN && body->parent < i && body->diameter > 0);
        FUZZ_CHECK(isfinite(body->arm + body->angle + body->turn + body->gravity + body->orbit));
    }
}
