// Four vertices make a quad: a sprite, posed here within its parent, or four free corners.

// Three texels a group: its 2x2 matrix; a point of its space, and the pixel where that lies; its
// straight colour, whose alpha is negated if it adds.
uniform samplerBuffer orr_groups;
uniform vec4 orr_projection; // from pixels to clip space: a scale and an offset
uniform vec4 orr_texel_size; // from texels to uv, likewise

out vec2 orr_uv, orr_vu; // the second is for quad.frag
#ifdef VERTEX_COLOR
out vec4 orr_color;
#endif

struct vertex {
    vec2 pixel, texel;
    vec4 color; // premultiplied
};

// GLSL promises nothing about the accuracy of sin and cos, and a long sprite shows the error.
vec2 rotate(vec2 point, float angle) {
    float turns = angle * 0.15915494;
    float x = (turns - roundEven(turns)) * 3.14159265;
    float q = x * x;
    float s = 1.0 / 362880.0 - q * (1.0 / 39916800.0);
    s = x + x * q * (-1.0 / 6.0 + q * (1.0 / 120.0 + q * (-1.0 / 5040.0 + q * s)));
    float c = 1.0 / 40320.0 + q * (-1.0 / 3628800.0 + q * (1.0 / 479001600.0));
    c = 1.0 + q * (-0.5 + q * (1.0 / 24.0 + q * (-1.0 / 720.0 + q * c)));
    vec2 axis = vec2((c - s) * (c + s), 2.0 * s * c);
    return axis * point.x + vec2(-axis.y, axis.x) * point.y;
}

// This vertex's corner of a box.
vec2 corner(vec4 box) {
    return vec2((gl_VertexID & 1) != 0 ? box.z : box.x, (gl_VertexID & 2) != 0 ? box.w : box.y);
}

vec2 to_pixel(int group, vec2 base, vec2 offset) {
    vec4 matrix = texelFetch(orr_groups, 3 * group);
    vec4 pin = texelFetch(orr_groups, 3 * group + 1);
    // The pin is near the screen, so subtracting it first keeps what is far out from jittering.
    vec2 point = (base - pin.xy) + offset;
    return matrix.xy * point.x + matrix.zw * point.y + pin.zw;
}

#if defined(STAMPS)

// An instance is one copy of a picture.
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 scale;
layout(location = 2) in float rotation;
layout(location = 3) in vec4 color;
layout(location = 4) in int group;
uniform vec4 orr_quad[2]; // the picture's box about its pivot, and its texels

vertex find_vertex() {
    vec2 offset = rotate(corner(orr_quad[0]) * scale, rotation);
    return vertex(to_pixel(group, position, offset), corner(orr_quad[1]), color);
}

#else

// An instance is 64 items of the draw list. These mirror the engine's own structs.
uniform usamplerBuffer orr_signs, orr_items;                    // orr__sign, orr__item
uniform samplerBuffer orr_positions, orr_rotations, orr_scales; // orr__poses
uniform usamplerBuffer orr_looks;                               // orr__look
uniform usamplerBuffer orr_quads;                               // orr__quad
uniform samplerBuffer orr_placements;                           // orr__placement

uniform ivec2 orr_range; // the first item, and the one after the last
// With an empty range, the one quad to draw: four corners in pixels, and its texels.
uniform vec4 orr_quad[3];

const uint FREE_QUAD = 0x80000000u, COVERED = 0x40000000u, BLEND = 7u, ADD = 2u;

vec2 quad_floats(int texel) {
    return uintBitsToFloat(texelFetch(orr_quads, texel).xy);
}

// It reads both a sprite and a free quad, and then chooses, as llvmpipe pays much for a branch.
// What is not wanted is read from the start of its stream.
vertex find_vertex() {
    int index = orr_range.x + 64 * gl_InstanceID + (gl_VertexID >> 2);
    ivec2 post = ivec2(texelFetch(orr_signs, index < orr_range.y ? index >> 6 : 0).xy);
    int offset = index & 63, run = post.y & 127;
    int place = index >= orr_range.y ? 0 : offset + (offset < run ? post.x : post.y - 2 * run);
    uvec2 item = texelFetch(orr_items, place).xy;
    bool shown = index < orr_range.y && (item.y & COVERED) == 0u;
    bool free = item.y >= FREE_QUAD;
    int group = shown ? int(item.y & ~FREE_QUAD) : 0;
    int quad = shown && free ? 7 * int(item.x) : 0;
    int sprite = !shown || free ? 0 : int(item.x);

    uvec4 look = texelFetch(orr_looks, 2 * sprite + 1); // its image, tint, alpha and flags
    uvec4 quad_look = uvec4(texelFetch(orr_quads, quad + 6).xy, floatBitsToUint(1.0), 0u);
    look = free ? quad_look : look;
    int placement = shown ? 4 * int(look.x) : 0;
    vec4 texels = texelFetch(orr_placements, placement + 1);

    vec4 anchor_and_pivot = uintBitsToFloat(texelFetch(orr_looks, 2 * sprite));
    vec2 size = texelFetch(orr_placements, placement + 2).xy;
    vec2 point = corner(texelFetch(orr_placements, placement)) -
                 (anchor_and_pivot.xy * size + anchor_and_pivot.zw);
    point = rotate(point * texelFetch(orr_scales, sprite).xy, texelFetch(orr_rotations, sprite).x);
    vec2 position = texelFetch(orr_positions, sprite).xy;

    vec2 quad_corner = quad_floats(quad + (gl_VertexID & 3));
    vec4 quad_texels = texels.xyxy + vec4(quad_floats(quad + 4), quad_floats(quad + 5));
    vec2 pixel = to_pixel(group, free ? quad_corner : position, free ? vec2(0.0) : point);
    texels = free ? quad_texels : texels;

    vec4 inherited = texelFetch(orr_groups, 3 * group + 2);
    vec4 color = vec4(ivec4(look.yyyy >> uvec4(0, 8, 16, 24) & 255u)) / 255.0 * abs(inherited);
    color.a *= uintBitsToFloat(look.z);
    bool adds = (look.w & BLEND) != 0u ? (look.w & BLEND) == ADD : inherited.a < 0.0;
    color = vec4(color.rgb * color.a, adds ? 0.0 : color.a);
    // Whole steps, as stamps and uniform tints have, so that the way of drawing does not show.
    color = floor(color * 255.0 + 0.5) / 255.0;

    vec4 pair = (gl_VertexID & 2) != 0 ? orr_quad[1] : orr_quad[0];
    vec2 single = (gl_VertexID & 1) != 0 ? pair.zw : pair.xy;
    // Covered quads, and those that fill up the last instance, shrink to a point.
    vec2 unlisted = orr_range.y > 0 ? -orr_projection.zw / orr_projection.xy : single;
    return vertex(shown ? pixel : unlisted, corner(shown ? texels : orr_quad[2]),
                  shown ? color : vec4(1.0));
}

#endif

void main() {
    vertex found = find_vertex();
    gl_Position = vec4(found.pixel * orr_projection.xy + orr_projection.zw, 0.0, 1.0);
    orr_uv = found.texel * orr_texel_size.xy + orr_texel_size.zw;
    orr_vu = orr_uv.yx;
#ifdef VERTEX_COLOR
    orr_color = found.color;
#endif
}
