// Named actions on keys and pads, rebinding, the wheel, typed text and a cursor of one's own.
#include <orrery.h>

static orr_node ship, cursor, hint, typed;
static bool choosing_boost;

static void start(orr_app *app) {
    orr_action_bind(app, "left", &(orr_binding){.keys = {ORR_KEY_LEFT, ORR_LEFT_STICK_LEFT}});
    orr_action_bind(app, "right", &(orr_binding){.keys = {ORR_KEY_RIGHT, ORR_LEFT_STICK_RIGHT}});
    orr_action_bind(app, "boost", &(orr_binding){.keys = {ORR_KEY_LEFT_SHIFT, ORR_PAD_A}});

    orr_node root = orr_app_root(app);
    ship = orr_sprite_create(orr_app_world(app), &(orr_sprite_desc){
                                                     .image = orr_image_load(app, "ship.png"),
                                                     .node.position = {640, 360},
                                                 });
    hint = orr_text_create(root, &(orr_text_desc){.node.position = {24, 24}});
    typed =
        orr_text_create(ship, &(orr_text_desc){.anchor = ORR_ANCHOR_TOP, .node.position = {0, 50}});
    cursor = orr_graphics_create(root, NULL);
    orr_graphics_circle(cursor, (orr_vec2){0}, 10,
                        &(orr_style){.stroke = orr_rgb(0xFFD166), .width = 2});
    orr_pointer_set_visible(app, false);
}

static void choose_boost(orr_app *app) {
    orr_key key = orr_key_any_pressed(app);
    if (choosing_boost && key != ORR_KEY_NONE) {
        orr_action_bind(app, "boost", &(orr_binding){.keys = {key}});
        choosing_boost = false;
    } else if (orr_key_pressed(app, ORR_KEY_TAB)) {
        choosing_boost = true;
    }
    const char *name = orr_key_name(orr_action_binding(app, "boost").keys[0]);
    orr_text_printf(hint,
                    "Arrows or a stick fly, the wheel climbs, and typing talks.\n"
                    "Boost (Tab to change): %s",
                    choosing_boost ? "press a key" : name);
}

static void tick(orr_app *app, float dt) {
    float speed = orr_action_held(app, "boost") ? 900 : 300;
    orr_vec2 step = {orr_action_axis(app, "left", "right") * speed * dt,
                     -20 * orr_pointer_wheel(app).y};
    orr_node_set_position(ship, orr_vec2_add(orr_node_position(ship), step));
    if (*orr_key_text(app)) orr_text_set_string(typed, orr_key_text(app));
    choose_boost(app);
}

// Set here and not in a tick, the cursor does not trail behind the hand.
static void frame(orr_app *app, float dt) {
    (void)dt;
    orr_node_set_position(cursor, orr_pointer_global_position(app));
}

int main(int argc, char **argv) {
    return orr_run(argc, argv,
                   &(orr_app_desc){.title = "Input", .start = start, .tick = tick, .frame = frame});
}
