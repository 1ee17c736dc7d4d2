uniform float gain;
uniform vec2 shift;
uniform vec4 tint;

vec4 shade(vec2 uv) {
    return source(uv + shift / source_size) + gain * tint;
}
