// The sky is kept out of the world container, upright and untinted, which is the cheapest thing
// that a software renderer draws. The stars are sprites: a layer of them would cost a whole screen.
#include "look/sky.h"

#include <math.h>

enum { STARS = 110 };

static const float NEBULA_PARALLAX = 0.05f;
/// Stars wrap this far outside the screen, where the largest is out of sight.
static const float BEYOND = 24;

struct star {
    orr_node node;
    orr_vec2 home; ///< As a share of the screen.
    float parallax;
};

struct sky {
    orr_node nebula;
    struct star stars[STARS];
};

static float wrap(float home, float scroll, float screen) {
    float span = screen + 2 * BEYOND, at = home * span - scroll;
    return at - span * floorf(at / span) - BEYOND;
}

static void slide(orr_node node, void *data, float dt) {
    (void)dt;
    const struct sky *sky = data;
    orr_scene *scene = orr_node_scene(node);
    orr_vec2 view = orr_scene_view_size(scene), camera = orr_camera_position(scene);
    orr_panel_set_size(sky->nebula, view);
    orr_tiling_set_offset(sky->nebula, orr_vec2_scale(camera, -NEBULA_PARALLAX));
    for (const struct star *star = sky->stars; star < sky->stars + STARS; star++) {
        orr_vec2 at = {wrap(star->home.x, camera.x * star->parallax, view.x),
                       wrap(star->home.y, camera.y * star->parallax, view.y)};
        if (orr_vec2_distance(at, orr_node_position(star->node)) > BEYOND)
            orr_node_teleport(star->node, at);
        else
            orr_node_set_position(star->node, at);
    }
}

static const orr_kind sky_kind = {.name = "sky", .size = sizeof(struct sky), .tick = slide};

orr_node sky_create(const struct art *art, orr_node root) {
    orr_node node = orr_container_create(root, &(orr_node_desc){.name = "sky", .z = -1});
    struct sky *sky = orr_node_add_data(node, &sky_kind, NULL);
    if (!sky) return node;
    sky->nebula = orr_tiling_create(
        node, &(orr_tiling_desc){.image = art->nebula, .anchor = ORR_ANCHOR_TOP_LEFT});

    orr_clip_desc looks = orr_clip_describe(orr_atlas_clip(art->atlas, "star/"));
    orr_random random = {1};
    for (int i = 0; i < STARS && looks.count > 0; i++) {
        // Most are far and faint.
        float share = (float)i / STARS, near = share * share * share;
        struct star *star = &sky->stars[i];
        star->node = orr_sprite_create(
            node, &(orr_sprite_desc){.image = looks.images[(int)(near * (float)looks.count)]});
        star->home.x = orr_random_float(&random, 0, 1);
        star->home.y = orr_random_float(&random, 0, 1);
        star->parallax = orr_lerp(0.1f, 0.3f, near);
    }
    slide(node, sky, 0);
    return node;
}
