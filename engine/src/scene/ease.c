#include <orrery/tween.h>

#include "core/check.h"
#include "core/geometry.h"
#include "core/memory.h"

#include <cglm/common.h>

// cglm's curves get the functions that give the same bits on every processor. Its base is always 2.
#define sinf(angle) orr__direction(angle).y
#define cosf(angle) orr__direction(angle).x
#define powf(two, power) (float)orr__exp2((double)(power))
#include <cglm/ease.h>

#define FAMILY(name) glm_ease_##name##_in, glm_ease_##name##_out, glm_ease_##name##_inout

static float (*const curves[])(float) = {
    glm_ease_linear, FAMILY(sine), FAMILY(quad), FAMILY(cubic), FAMILY(quart),  FAMILY(quint),
    FAMILY(exp),     FAMILY(circ), FAMILY(back), FAMILY(elast), FAMILY(bounce),
};

_Static_assert(ORR_COUNT_OF(curves) == ORR_EASE_BOUNCE_IN_OUT + 1, "a curve for each ease");

float orr_ease_value(orr_ease ease, float t) {
    if (!ORR_CHECK_RANGE(ease, 0, ORR_EASE_BOUNCE_IN_OUT) || !ORR_CHECK_FLOAT(t)) return 0;
    // Some of cglm's curves miss their ends by a rounding error.
    if (t <= 0) return 0;
    if (t >= 1) return 1;
    // The first half of cglm's own bounce in-out runs backward.
    if (ease == ORR_EASE_BOUNCE_IN_OUT && t < 0.5f) return glm_ease_bounce_in(2 * t) / 2;
    return curves[ease](t);
}
