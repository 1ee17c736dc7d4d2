// The open inspector, over a scene whose nodes are all out of sight.
#include "breadth/breadth.h"

BREADTH(inspector_open, 10000) {
    orr_app *app = breadth_app(run);
    for (int i = 0; i < run->size; i++)
        orr_sprite_create(orr_app_world(app),
                          &(orr_sprite_desc){.node.position = {-500, (float)i}});
    orr_key_inject(app, ORR_KEY_F12, true);
    while (breadth_next(run)) orr_app_frame(app);
}
