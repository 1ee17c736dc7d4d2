// Goes before a game's own shader, which defines `shade`.

uniform sampler2D orr_image;
uniform vec4 orr_frame; // where uv 0 to 1 lies in the texture: a corner and a size
uniform vec4 orr_area;  // the part of the texture that holds the picture: two corners
uniform vec2 source_size;

in vec2 orr_uv;
in vec4 orr_color;
out vec4 orr_pixel;

vec4 source(vec2 uv) {
    vec2 point = orr_frame.xy + uv * orr_frame.zw;
    vec2 inside = step(orr_area.xy, point) * step(point, orr_area.zw);
    return texture(orr_image, point) * inside.x * inside.y;
}

vec4 shade(vec2 uv);

void main() {
    orr_pixel = shade((orr_uv - orr_frame.xy) / orr_frame.zw) * orr_color;
}
