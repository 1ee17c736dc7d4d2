// One direction of a Gaussian blur.

uniform sampler2D orr_image;
uniform vec2 orr_step;   // one texel along the direction
uniform float orr_sigma; // in texels

in vec2 orr_uv;
out vec4 orr_pixel;

void main() {
    vec4 sum = texture(orr_image, orr_uv);
    float total = 1.0;
    // Sampling between two texels, in proportion to their weights, reads both at once.
    for (float near = 1.0; near <= 3.0 * orr_sigma + 0.5; near += 2.0) {
        vec2 distances = vec2(near, near + 1.0);
        vec2 weights = exp(-0.5 * distances * distances / (orr_sigma * orr_sigma));
        float weight = weights.x + weights.y;
        vec2 offset = orr_step * (dot(distances, weights) / weight);
        sum += weight * (texture(orr_image, orr_uv + offset) + texture(orr_image, orr_uv - offset));
        total += 2.0 * weight;
    }
    orr_pixel = sum / total;
}
