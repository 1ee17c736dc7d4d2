#include "render/texture.h"

#include "core/memory.h"

#include <orrery/error.h>
#include <string.h>

// llvmpipe draws upright quads four times faster from and to a BGRA texture, and picks that layout
// for an unsized format uploaded so. Other desktop drivers take it without conversion too.
enum { INTERNAL_FORMAT = GL_RGBA, UPLOAD_FORMAT = GL_BGRA };

bool orr__texture_allocate(orr__texture *texture, int width, int height, orr_image_filter filter) {
    orr__texture_destroy(texture);
    while (glGetError() == GL_OUT_OF_MEMORY) continue;
    glGenTextures(1, &texture->name);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glTexImage2D(GL_TEXTURE_2D, 0, INTERNAL_FORMAT, width, height, 0, UPLOAD_FORMAT,
                 GL_UNSIGNED_BYTE, NULL);
    if (glGetError() != GL_NO_ERROR) {
        orr__texture_destroy(texture);
        return orr_error_report("the GL driver has no room for a texture of %dx%d", width, height);
    }
    GLint near = filter == ORR_FILTER_NEAREST ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, near);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    filter == ORR_FILTER_MIPMAP ? GL_LINEAR_MIPMAP_LINEAR : near);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    texture->width = width;
    texture->height = height;
    return true;
}

void orr__texture_destroy(orr__texture *texture) {
    if (texture->framebuffer) glDeleteFramebuffers(1, &texture->framebuffer);
    if (texture->name) glDeleteTextures(1, &texture->name);
    *texture = (orr__texture){0};
}

void orr__texture_write(const orr__texture *texture, orr_area area, const uint32_t *pixels) {
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glTexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, UPLOAD_FORMAT,
                    GL_UNSIGNED_BYTE, pixels);
}

GLuint orr__texture_framebuffer(orr__texture *texture) {
    if (!texture->framebuffer) {
        glGenFramebuffers(1, &texture->framebuffer);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, texture->framebuffer);
        glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               texture->name, 0);
    }
    return texture->framebuffer;
}

void orr__texture_copy(orr__texture *to, orr__texture *from, int width, int height, bool flip) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, orr__texture_framebuffer(to));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, orr__texture_framebuffer(from));
    glDisable(GL_SCISSOR_TEST);
    glBlitFramebuffer(0, 0, width, height, 0, flip ? height : 0, width, flip ? 0 : height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

/// Added light can exceed its alpha, which straight alpha cannot hold; the alpha rises to carry it.
static void unpremultiply(uint8_t *pixel) {
    unsigned alpha = ORR_MAX(ORR_MAX(pixel[0], pixel[1]), ORR_MAX(pixel[2], pixel[3]));
    for (int i = 0; alpha && i < 3; i++)
        pixel[i] = (uint8_t)((pixel[i] * 255u + alpha / 2) / alpha);
    pixel[3] = (uint8_t)alpha;
}

static void swap_bytes(uint8_t *restrict a, uint8_t *restrict b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = a[i];
        a[i] = b[i];
        b[i] = byte;
    }
}

void orr__texture_read(orr__texture *texture, uint8_t *pixels, bool flip) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, orr__texture_framebuffer(texture));
    glReadPixels(0, 0, texture->width, texture->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    size_t row = 4 * (size_t)texture->width;
    size_t rows = (size_t)texture->height;
    for (size_t y = 0; flip && y < rows / 2; y++) {
        swap_bytes(pixels + y * row, pixels + (rows - 1 - y) * row, row);
    }
    for (size_t i = 0; i < row * rows; i += 4) {
        if (pixels[i + 3] != 255) unpremultiply(pixels + i);
    }
}
