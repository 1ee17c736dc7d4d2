#include "look/ship_view.h"

void ship_view_create(struct ship_view *view, const struct art *art, orr_node ship) {
    view->level = art_image(art, "ship");
    view->left = art_image(art, "ship-left");
    view->right = art_image(art, "ship-right");
    // A shadow keeps it distinct over bright brass.
    art_sprite(art, ship, "glow",
               (orr_node_desc){.scale = both(2.2f), .tint = orr_rgb(NIGHT), .z = -4});
    art_sprite(
        art, ship, "glow",
        (orr_node_desc){
            .scale = both(2), .tint = orr_rgba(CYAN, 0.3f), .z = -2, .blend = ORR_BLEND_ADD});
    view->hull = art_sprite(art, ship, "ship", (orr_node_desc){.name = "hull"});
    view->flame = orr_animation_create(
        ship, &(orr_animation_desc){
                  .clip = orr_atlas_clip(art->atlas, "flame/"),
                  .fps = 30,
                  .node = {.name = "flame", .position = {-48, 0}, .z = -1, .hidden = true},
              });
    view->embers = orr_emitter_create(
        ship, &(orr_emitter_desc){
                  .image = art_image(art, "dot"),
                  .life = {0.35f, 0.8f},
                  .speed = {60, 190},
                  .angle = {ORR_PI - 0.22f, ORR_PI + 0.22f},
                  .scale = {0.5f, 1.2f},
                  .growth = -0.7f,
                  .color = orr_rgb(CYAN),
                  .end_color = orr_rgba(0x5050ff, 0),
                  .node = {.position = {-34, 0}, .z = -2, .blend = ORR_BLEND_ADD},
              });
}

void ship_view_update(const struct ship_view *view, float bank, bool thrusting) {
    orr_sprite_set_image(view->hull, bank < 0 ? view->left : bank > 0 ? view->right : view->level);
    orr_node_set_visible(view->flame, thrusting);
    orr_emitter_set_rate(view->embers, thrusting ? 90 : 0);
}

void ship_view_dress_shot(const struct art *art, orr_node shot) {
    art_sprite(art, shot, "shot", (orr_node_desc){.position = {-8, 0}, .scale = both(1.2f)});
}
