// Textures of premultiplied pixels, which can also be drawn into.
#ifndef ORR_RENDER_TEXTURE_H
#define ORR_RENDER_TEXTURE_H

#include <glad/gl.h>
#include <orrery/image.h>

/// A zeroed one has no storage yet.
typedef struct orr__texture {
    GLuint name;
    GLuint framebuffer; ///< Made when it is first drawn into or read.
    int width, height;
} orr__texture;

/// Gives the texture new, undefined storage with clamped edges, and binds it. On failure, which is
/// reported, it has none.
bool orr__texture_allocate(orr__texture *texture, int width, int height, orr_image_filter filter);

void orr__texture_destroy(orr__texture *texture);

/// Writes pixels that `orr__premultiply` made, and leaves the texture bound.
void orr__texture_write(const orr__texture *texture, orr_area area, const uint32_t *pixels);

GLuint orr__texture_framebuffer(orr__texture *texture);

/// Copies the first rows and columns of one texture to another, the right way up or flipped.
void orr__texture_copy(orr__texture *to, orr__texture *from, int width, int height, bool flip);

/// Reads the whole texture as straight RGBA, from its first row or from its last.
void orr__texture_read(orr__texture *texture, uint8_t *pixels, bool flip);

/// Straight RGBA as textures are written: premultiplied, in BGRA order.
static inline uint32_t orr__premultiply(const uint8_t *rgba) {
    uint32_t alpha = rgba[3];
    uint32_t red_blue = ((uint32_t)rgba[0] << 16 | rgba[2]) * alpha + 0x00800080u;
    uint32_t green = rgba[1] * alpha + 0x80u;
    red_blue = (red_blue + (red_blue >> 8 & 0x00FF00FFu)) >> 8 & 0x00FF00FFu;
    return alpha << 24 | red_blue | ((green + (green >> 8)) & 0xFF00u);
}

#endif
