// Loads one asset of each kind and shows them. scripts/check-packages builds it twice, with its
// assets copied and embedded, and wants the same picture and no errors.
#include <orrery.h>

static void start(orr_app *app) {
    orr_node root = orr_app_root(app);
    orr_map_create(root, &(orr_map_desc){.path = "maps/objects.tmj"});

    orr_atlas atlas = orr_atlas_load(app, "atlases/textures.json");
    orr_node last = {0};
    for (int i = 0; i < orr_atlas_image_count(atlas); i++) {
        last = orr_sprite_create(root, &(orr_sprite_desc){
                                           .image = orr_atlas_image_at(atlas, i),
                                           .node.position = {40 + 40 * (float)i, 200},
                                       });
    }
    orr_sprite_set_shader(last, orr_shader_load(app, "données/地図 1.glsl"));
    orr_text_create(root, &(orr_text_desc){.text = "Embedded",
                                           .font = orr_font_load(app, "font.otf"),
                                           .node.position = {20, 240}});
    orr_sound_play(orr_sound_load(app, "shot.ogg"), NULL);
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.width = 400, .height = 300, .start = start});
}
