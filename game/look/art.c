#include "look/art.h"

/// The logo, like the atlas, is drawn at twice the logical size, to stay sharp on a large screen.
static const float RESOLUTION = 2;

static orr_image make_veil(orr_scene *scene) {
    enum { STEPS = 64 };
    uint8_t pixels[STEPS][4];
    for (int i = 0; i < STEPS; i++) {
        float alpha = 0.85f * (1 - orr_ease_value(ORR_EASE_SINE_IN_OUT, (float)i / (STEPS - 1)));
        orr_color color = orr_rgba(NIGHT, alpha);
        pixels[i][0] = color.r;
        pixels[i][1] = color.g;
        pixels[i][2] = color.b;
        pixels[i][3] = color.a;
    }
    return orr_image_open(scene, &(orr_image_desc){.width = STEPS, .height = 1, .pixels = pixels});
}

bool art_load(struct art *art, orr_app *app) {
    orr_scene *scene = orr_app_scene(app);
    orr_atlas explosion = orr_atlas_load(app, "Explosion.json");
    if (ORR_IS_NULL(explosion)) return false;
    *art = (struct art){
        .atlas = orr_atlas_load(app, "art.json"),
        .explosion = orr_atlas_clip(explosion, "Explosion/"),
        .nebula = orr_image_load(app, "nebula.png"),
        .logo =
            orr_image_open(scene, &(orr_image_desc){.path = "logo.png", .resolution = RESOLUTION}),
        .veil = make_veil(scene),
    };
#ifdef HEADING_FONT
    art->heading = orr_font_load(app, HEADING_FONT);
#endif
    return !ORR_IS_NULL(art->atlas) && !ORR_IS_NULL(art->explosion);
}

orr_image art_image(const struct art *art, const char *frame) {
    return orr_atlas_image(art->atlas, frame);
}

orr_node art_sprite(const struct art *art, orr_node parent, const char *frame, orr_node_desc node) {
    return orr_sprite_create(parent,
                             &(orr_sprite_desc){.image = art_image(art, frame), .node = node});
}
