// Images are premultiplied. A colour with no alpha adds, so normal and additive quads share a batch.

uniform sampler2D orr_image;
uniform vec4 orr_tint;

// Swapped, because llvmpipe in Mesa 26 takes its fast path only for a swizzled coordinate.
in vec2 orr_vu;
#ifdef VERTEX_COLOR
in vec4 orr_color;
#endif

out vec4 orr_pixel;

void main() {
#if defined(VERTEX_COLOR)
    // The max changes no value. It keeps llvmpipe off its fast path, which swaps this red and blue.
    orr_pixel = texture(orr_image, orr_vu.yx) * max(orr_color, 0.0);
#elif defined(ONE_COLOR)
    orr_pixel = texture(orr_image, orr_vu.yx) * orr_tint;
#else
    orr_pixel = texture(orr_image, orr_vu.yx);
#endif
}
