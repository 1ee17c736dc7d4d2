/// Colours: 8 bits a channel, with straight alpha.
#ifndef ORRERY_COLOR_H
#define ORRERY_COLOR_H

#include <orrery/base.h>

ORR_BEGIN

/// A colour that knows whether it was set, so that black in a descriptor is not "use the default".
/// Make one with the functions below.
typedef struct orr_color {
    uint8_t r, g, b, a;
    bool set;
} orr_color;

/// An opaque colour from 0xRRGGBB.
orr_color orr_rgb(uint32_t rgb);

/// A colour from 0xRRGGBB and an alpha from 0 to 1.
orr_color orr_rgba(uint32_t rgb, float alpha);

/// The colour as 0xRRGGBB.
uint32_t orr_color_rgb(orr_color color);

/// `from` at 0 and `to` at 1, channel by channel.
orr_color orr_color_lerp(orr_color from, orr_color to, float t);

ORR_END

#endif
