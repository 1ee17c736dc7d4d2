// The view that draws colliders and contacts over the scene.
#include "support/picture.h"

TEST(colliders_and_contacts_are_drawn_where_the_camera_shows_them) {
    orr_app *app = test_app(200, 100);
    orr_scene *scene = orr_app_scene(app);
    orr_node_set_position(orr_app_world(app), (orr_vec2){-1000, 0.5f});
    orr_node_set_scale(orr_app_world(app), (orr_vec2){2, 2});
    orr_shape shapes[] = {orr_shape_box((orr_rect){510, 10, 30, 30}),
                          orr_shape_circle((orr_vec2){550, 25}, 15)};
    for (int i = 0; i < 2; i++) {
        orr_node node = orr_container_create(orr_app_world(app), NULL);
        orr_collider_create(node, &(orr_collider_desc){.shape = shapes[i]});
    }
    uint64_t hash = orr_scene_hash(scene);
    orr_scene_show_colliders(scene, true);
    orr_app_tick(app);
    picture shot = take_picture(app);
    CHECK_PIXEL(shot, 50, 20, 0x51E87AFF, 8);
    CHECK_PIXEL(shot, 75, 50, 0xFF4D5EFF, 8);
    CHECK_PIXEL(shot, 87, 50, 0xFFFFFFFF, 8);
    CHECK_PIXEL(shot, 50, 50, 0x000000FF, 0);
    assert_true(orr_scene_hash(scene) == hash);

    orr_scene_show_colliders(scene, false);
    CHECK_PIXEL(take_picture(app), 50, 20, 0x000000FF, 0);
}
