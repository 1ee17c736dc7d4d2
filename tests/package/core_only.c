// A program, in C and in C++, that needs only orrery::core.
#include <orrery.h>

int main(void) {
    orr_scene *scene = orr_scene_create(NULL);
    orr_node node = orr_container_create(orr_scene_world(scene), NULL);
    orr_node_rotate(node, 1);
    bool turned = orr_node_rotation(node) == 1;
    orr_scene_destroy(scene);
    return turned ? 0 : 1;
}
