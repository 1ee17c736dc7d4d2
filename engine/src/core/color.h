// Colours packed into 32 bits, with red in the low byte: RGBA in memory.
#ifndef ORR_CORE_COLOR_H
#define ORR_CORE_COLOR_H

#include <orrery/color.h>

#define ORR_WHITE 0xFFFFFFFFu

static inline uint32_t orr__color_pack(orr_color c) {
    return c.r | (uint32_t)c.g << 8 | (uint32_t)c.b << 16 | (uint32_t)c.a << 24;
}

/// A colour that was written out as `{255, 0, 0, 255}` is meant too.
static inline bool orr__color_is_set(orr_color c) {
    return c.set || orr__color_pack(c);
}

/// A descriptor's colour, packed; `otherwise` if it was left zeroed.
static inline uint32_t orr__color_or(orr_color c, uint32_t otherwise) {
    return orr__color_is_set(c) ? orr__color_pack(c) : otherwise;
}

static inline orr_color orr__color_unpack(uint32_t c) {
    return (orr_color){(uint8_t)c, (uint8_t)(c >> 8), (uint8_t)(c >> 16), (uint8_t)(c >> 24), true};
}

/// A share from 0 to 1 as a byte; anything else is held to that range.
static inline uint8_t orr__to_byte(float share) {
    return (uint8_t)(share > 0 ? (share < 1 ? share : 1) * 255 + 0.5f : 0);
}

#endif
