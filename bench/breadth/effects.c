// Masks, filters, shaders and drawing into an image.
#include "breadth/crowd.h"

/// The worst order: nearly every sprite needs another blend function than the one before.
BREADTH(effect_blend_modes, 1000) {
    crowd *sprites = crowd_create(run, (crowd_desc){.moving = true});
    for (int i = 0; i < sprites->count; i++)
        orr_node_set_blend(sprites->nodes[i], (orr_blend)(ORR_BLEND_NORMAL + i % 4));
    crowd_play(sprites, NULL);
}

BREADTH(effect_rectangle_masks, 100) {
    crowd *sprites = crowd_create(run, (crowd_desc){.moving = true});
    for (int i = 0; i < sprites->count; i++)
        orr_node_set_mask_rect(sprites->nodes[i], (orr_rect){-1, -1, 2, 2});
    crowd_play(sprites, NULL);
}

BREADTH(effect_sprite_masks, 20) {
    crowd *sprites = crowd_create(run, (crowd_desc){.moving = true});
    for (int i = 0; i < sprites->count; i++) {
        orr_node mask =
            orr_sprite_create(sprites->nodes[i], &(orr_sprite_desc){.image = sprites->image});
        orr_node_set_mask_sprite(sprites->nodes[i], mask);
    }
    crowd_play(sprites, NULL);
}

BREADTH(effect_blurs, 10) {
    crowd *sprites = crowd_create(run, (crowd_desc){.moving = true});
    for (int i = 0; i < sprites->count; i++)
        orr_node_set_filter(sprites->nodes[i], &(orr_filter_desc){.blur = 6});
    crowd_play(sprites, NULL);
}

BREADTH(effect_blurred_big_world, 10000) {
    crowd *sprites = crowd_create(run, (crowd_desc){.screens = 30});
    orr_node_set_filter(sprites->world, &(orr_filter_desc){.blur = 6});
    crowd_play(sprites, NULL);
}

BREADTH(effect_shaded_sprites, 1000) {
    crowd *sprites = crowd_create(run, (crowd_desc){.moving = true});
    orr_shader_desc desc = {.source = "vec4 shade(vec2 uv) { return source(uv).bgra; }"};
    orr_shader shader = orr_shader_open(orr_node_app(sprites->world), &desc);
    for (int i = 0; i < sprites->count; i++) orr_sprite_set_shader(sprites->nodes[i], shader);
    crowd_play(sprites, NULL);
}

static void draw_minimap(crowd *self) {
    orr_node_render(self->world, orr_sprite_image(self->extra),
                    &(orr_render_desc){.view = self->area});
}

BREADTH(effect_minimap, 10000) {
    crowd *sprites = crowd_create(run, (crowd_desc){.moving = true});
    orr_scene *scene = orr_node_scene(sprites->world);
    orr_image map = orr_image_open(scene, &(orr_image_desc){.width = 320, .height = 180});
    sprites->extra = orr_sprite_create(orr_scene_root(scene), &(orr_sprite_desc){.image = map});
    crowd_play(sprites, draw_minimap);
}
