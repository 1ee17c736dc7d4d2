// One instance is one quad: a sprite, posed here within its parent, or four free corners.

layout(location = 0) in vec2 position; // or the first corner
layout(location = 1) in float rotation;
layout(location = 2) in vec2 scale;    // or the second corner
layout(location = 3) in vec4 rect;     // about the pivot; or the last two corners
layout(location = 4) in vec4 texels;
layout(location = 5) in vec4 color;    // premultiplied
layout(location = 6) in uint group;    // the top bit marks free corners

// Two texels a group: its 2x2 matrix; then a point of its space, and the pixel where that lies.
uniform sampler2D orr_groups;
uniform vec4 orr_projection; // from pixels to clip space: a scale and an offset
uniform vec4 orr_texel_size; // from texels to uv, likewise

out vec2 orr_uv;
#ifdef VERTEX_COLOR
out vec4 orr_color;
#endif

// GLSL promises nothing about the accuracy of sin and cos, and a long sprite shows the error.
vec2 direction(float angle) {
    float turns = angle * 0.15915494;
    float x = (turns - roundEven(turns)) * 3.14159265;
    float q = x * x;
    float s = 1.0 / 362880.0 - q * (1.0 / 39916800.0);
    s = x + x * q * (-1.0 / 6.0 + q * (1.0 / 120.0 + q * (-1.0 / 5040.0 + q * s)));
    float c = 1.0 / 40320.0 + q * (-1.0 / 3628800.0 + q * (1.0 / 479001600.0));
    c = 1.0 + q * (-0.5 + q * (1.0 / 24.0 + q * (-1.0 / 720.0 + q * c)));
    return vec2((c - s) * (c + s), 2.0 * s * c);
}

void main() {
    bool right = (gl_VertexID & 1) != 0;
    bool bottom = gl_VertexID > 1;
    ivec2 entry = ivec2((group & 511u) * 2u, (group & 0x7FFFFFFFu) >> 9);
    vec4 matrix = texelFetch(orr_groups, entry, 0);
    vec4 pin = texelFetch(orr_groups, entry + ivec2(1, 0), 0);

    vec2 base = position;
    vec2 offset = vec2(0.0);
    if (group >= 0x80000000u) {
        base = bottom ? (right ? rect.zw : rect.xy) : (right ? scale : position);
    } else {
        vec2 corner = vec2(right ? rect.z : rect.x, bottom ? rect.w : rect.y) * scale;
        vec2 axis = direction(rotation);
        offset = axis * corner.x + vec2(-axis.y, axis.x) * corner.y;
    }
    // The pin is near the screen, so subtracting it first keeps what is far out from jittering.
    vec2 point = (base - pin.xy) + offset;
    vec2 pixel = matrix.xy * point.x + matrix.zw * point.y + pin.zw;

    gl_Position = vec4(pixel * orr_projection.xy + orr_projection.zw, 0.0, 1.0);
    vec2 texel = vec2(right ? texels.z : texels.x, bottom ? texels.w : texels.y);
    orr_uv = texel * orr_texel_size.xy + orr_texel_size.zw;
#ifdef VERTEX_COLOR
    orr_color = color;
#endif
}
