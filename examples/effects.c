// Blend modes, masks, a blur, a glow and a rippling shader.
#include <orrery.h>

// The blurred light of a subtree, in one colour. Under a sharp copy, that is a glow.
static const char GLOW[] = "uniform vec4 color;\n"
                           "vec4 shade(vec2 uv) { return color * min(2.5 * source(uv).a, 1.0); }\n";

static const char RIPPLE[] =
    "uniform float seconds;\n"
    "vec4 shade(vec2 uv) {\n"
    "    return source(uv + vec2(0.03 * sin(25.0 * uv.y + 4.0 * seconds), 0));\n"
    "}\n";

static orr_shader ripple;
static orr_node porthole;

static orr_node add(orr_app *app, const char *file, float x, float y, float scale) {
    return orr_sprite_create(
        orr_app_world(app),
        &(orr_sprite_desc){.image = orr_image_load(app, file),
                           .node = {.position = {x, y}, .scale = {scale, scale}}});
}

static void add_captions(orr_app *app) {
    static const char *const captions[2][4] = {{"Normal", "Add", "Multiply", "Screen"},
                                               {"Mask", "Blur", "Glow", "Shader"}};
    for (int row = 0; row < 2; row++) {
        for (int column = 0; column < 4; column++) {
            orr_text_desc text = {captions[row][column], .anchor = ORR_ANCHOR_TOP};
            text.node.position = (orr_vec2){225 + 280 * (float)column, 300 + 320 * (float)row};
            orr_text_create(orr_app_root(app), &text);
        }
    }
}

static void start(orr_app *app) {
    add(app, "nebula.png", 640, 360, 1.25f);
    add_captions(app);
    for (int i = 0; i < 4; i++) {
        add(app, "moon.png", 200 + 280 * (float)i, 190, 1);
        orr_node over = add(app, "moon.png", 250 + 280 * (float)i, 220, 1);
        orr_node_set_tint(over, orr_rgb(0xFF9040));
        orr_node_set_blend(over, (orr_blend)(ORR_BLEND_NORMAL + i));
    }

    porthole = add(app, "moon.png", 225, 500, 1.4f);
    orr_node_set_mask_sprite(add(app, "logo.png", 225, 500, 0.3f), porthole);

    orr_node_set_filter(add(app, "ship.png", 505, 500, 2), &(orr_filter_desc){.blur = 2});

    orr_shader glow = orr_shader_open(app, &(orr_shader_desc){.source = GLOW});
    orr_shader_set_color(glow, "color", orr_rgb(0x40D0FF));
    orr_node_set_filter(add(app, "ship.png", 785, 500, 2),
                        &(orr_filter_desc){.blur = 7, .shader = glow});
    add(app, "ship.png", 785, 500, 2);

    ripple = orr_shader_open(app, &(orr_shader_desc){.source = RIPPLE});
    orr_sprite_set_shader(add(app, "moon.png", 1065, 500, 1.2f), ripple);
}

static void tick(orr_app *app, float dt) {
    float seconds = (float)orr_app_ticks(app) * dt;
    orr_shader_set_float(ripple, "seconds", seconds);
    orr_node_set_position(porthole,
                          orr_vec2_add((orr_vec2){225, 500}, orr_vec2_polar(seconds, 40)));
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Effects", .start = start, .tick = tick});
}
