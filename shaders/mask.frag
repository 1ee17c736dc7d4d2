// Draws a finished layer through the alpha of the quad's own image.

uniform sampler2D orr_image;
uniform sampler2D orr_layer;
uniform vec2 orr_layer_offset; // from this target's pixels to the layer's

in vec2 orr_uv;
out vec4 orr_pixel;

void main() {
    vec4 layer = texelFetch(orr_layer, ivec2(gl_FragCoord.xy + orr_layer_offset), 0);
    orr_pixel = layer * texture(orr_image, orr_uv).a;
}
