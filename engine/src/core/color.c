#include "core/color.h"

#include <orrery/math.h>

orr_color orr_rgb(uint32_t rgb) {
    return orr_rgba(rgb, 1);
}

orr_color orr_rgba(uint32_t rgb, float alpha) {
    return (orr_color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, orr__to_byte(alpha),
                       true};
}

uint32_t orr_color_rgb(orr_color color) {
    return (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
}

static uint8_t mix(uint8_t from, uint8_t to, float t) {
    return orr__to_byte(orr_lerp(from, to, t) / 255);
}

orr_color orr_color_lerp(orr_color from, orr_color to, float t) {
    return (orr_color){mix(from.r, to.r, t), mix(from.g, to.g, t), mix(from.b, to.b, t),
                       mix(from.a, to.a, t), true};
}
