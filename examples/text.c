// Text needs no font file. The wheel zooms, and the letters stay sharp.
#include <orrery.h>

static orr_node score, banner;

static void start(orr_app *app) {
    score = orr_text_create(orr_app_root(app), &(orr_text_desc){.node.position = {24, 16}});
    banner = orr_text_create(orr_app_world(app), &(orr_text_desc){
                                                     .text = "Wind the Sky",
                                                     .size = 96,
                                                     .anchor = ORR_ANCHOR_CENTER,
                                                     .node.position = {640, 240},
                                                     .node.tint = orr_rgb(0xF2C66D),
                                                 });
    orr_text_create(orr_app_world(app),
                    &(orr_text_desc){
                        .text = "Lines wrap at a width and align within their block. Pairs such as "
                                "AV and To are kerned, and any UTF-8 will do: Größe, κόσμος, небо.",
                        .wrap_width = 560,
                        .align = ORR_ALIGN_CENTER,
                        .anchor = ORR_ANCHOR_TOP,
                        .node.position = {640, 380},
                    });
}

static void tick(orr_app *app, float dt) {
    orr_text_printf(score, "Score %06d", (int)orr_app_ticks(app) * 7);
    if (orr_key_held(app, ORR_KEY_SPACE)) orr_node_rotate(banner, dt);

    float wheel = orr_pointer_wheel(app).y;
    if (wheel != 0) {
        orr_scene *scene = orr_app_scene(app);
        float zoom = orr_camera_zoom(scene) * (wheel > 0 ? 1.25f : 0.8f);
        orr_camera_zoom_at(scene, zoom, orr_pointer_global_position(app));
    }
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Text", .start = start, .tick = tick});
}
