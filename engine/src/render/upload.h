// Copying an image into a texture: upright, premultiplied and with its gutter.
#ifndef ORR_RENDER_UPLOAD_H
#define ORR_RENDER_UPLOAD_H

#include "render/texture.h"
#include "scene/images.h"

/// The size of the staging buffer. A larger image goes a band of rows at a time.
enum { ORR_UPLOAD_TEXELS = 4 * ORR_MAX_IMAGE_SIDE };

/// Puts the image's first texel at (x, y), and leaves the texture bound. It writes only the rows
/// from `top` to before `end`, and their neighbours if there is a gutter.
void orr__upload_image(const orr__texture *texture, int x, int y, const orr__image *image, int top,
                       int end, bool gutter, uint32_t *staging);

#endif
