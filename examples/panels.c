// A drifting sky and a girder as tiling sprites, and a nine-slice that breathes.
#include <orrery.h>

#include <math.h>

static orr_node sky, panel;

static void start(orr_app *app) {
    orr_node root = orr_app_root(app);
    orr_atlas art = orr_atlas_load(app, "art.json");
    sky = orr_tiling_create(root, &(orr_tiling_desc){orr_image_load(app, "nebula.png"),
                                                     orr_app_view_size(app),
                                                     .anchor = ORR_ANCHOR_TOP_LEFT});
    orr_tiling_create(root,
                      &(orr_tiling_desc){orr_atlas_image(art, "arm"),
                                         {1500, 24},
                                         .node = {.position = {640, 360}, .rotation = -0.3f}});
    panel =
        orr_nine_slice_create(root, &(orr_nine_slice_desc){.image = orr_atlas_image(art, "panel"),
                                                           .borders = {32, 32, 32, 32},
                                                           .node.position = {640, 360}});
    orr_text_create(panel,
                    &(orr_text_desc){"The corners keep their size.", .anchor = ORR_ANCHOR_CENTER});
}

static void frame(orr_app *app, float dt) {
    (void)app;
    static float seconds;
    seconds += dt;
    orr_tiling_set_offset(sky, (orr_vec2){-30 * seconds, 8 * seconds});
    orr_panel_set_size(panel, (orr_vec2){600 + 200 * sinf(seconds), 300 + 100 * cosf(seconds)});
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Panels", .start = start, .frame = frame});
}
