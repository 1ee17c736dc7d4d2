// A top-down game on a Tiled map, with a menu: light every lamp in the garden, and keep clear of
// the hounds. The arrow keys, WASD or a gamepad steer.
#include <orrery.h>
#include <stdio.h>

enum { PLAY, QUIT, BUTTON_COUNT };

static struct {
    orr_app *app;
    orr_atlas art;
    orr_sound chime, growl;
    orr_node garden, beetle, score;
    orr_node menu, buttons[BUTTON_COUNT]; // the menu is dead during play
    int focus, lit, lamps;
    float seconds;
} game;

/// A hound's way round a polygon of the map.
typedef struct patrol {
    orr_shape route;
    int corner;
    float speed;
} patrol;

static void walk_patrol(orr_node hound, void *data, float dt) {
    patrol *self = data;
    orr_vec2 place = orr_node_position(hound);
    orr_vec2 way = orr_vec2_sub(self->route.points[self->corner], place);
    if (orr_vec2_length(way) < 1) {
        self->corner = (self->corner + 1) % self->route.count;
        return;
    }
    orr_node_set_position(hound, orr_vec2_add(place, orr_vec2_limit(way, self->speed * dt)));
    float turn = orr_angle_wrap(orr_vec2_angle(way) - orr_node_rotation(hound));
    orr_node_rotate(hound, turn * 12 * dt);
}

static const orr_kind PATROL = {.name = "patrol", .size = sizeof(patrol), .tick = walk_patrol};

static orr_node add_glow(orr_node parent, orr_color color, float scale) {
    orr_node_desc look = {.scale = {scale, scale}, .tint = color, .blend = ORR_BLEND_ADD};
    orr_image glow = orr_atlas_image(game.art, "glow");
    return orr_sprite_create(parent, &(orr_sprite_desc){.image = glow, .node = look});
}

static orr_node add_label(orr_node parent, const char *text, float size, float y) {
    orr_text_desc label = {.text = text, .size = size, .anchor = ORR_ANCHOR_CENTER};
    label.node = (orr_node_desc){.position = {0, y}, .tint = orr_rgb(0xFFE9B8)};
    return orr_text_create(parent, &label);
}

static void focus_button(int focus) {
    game.focus = focus;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        const char *look = i == focus ? "button-focused" : "button";
        orr_panel_set_image(game.buttons[i], orr_atlas_image(game.art, look));
    }
}

static void build_garden(void);

static void press_button(void) {
    if (game.focus == QUIT) {
        orr_app_quit(game.app);
        return;
    }
    orr_node_destroy(game.menu);
    orr_node_destroy(game.garden);
    build_garden();
}

static void point_at_button(orr_pointer_event *event, void *user) {
    (void)user;
    focus_button(ORR_SAME(event->self, game.buttons[PLAY]) ? PLAY : QUIT);
}

static void click_button(orr_pointer_event *event, void *user) {
    point_at_button(event, user);
    press_button();
}

static void open_menu(const char *title, const char *note) {
    orr_nine_slice_desc panel = {.image = orr_atlas_image(game.art, "panel"), .size = {480, 310}};
    panel.node = (orr_node_desc){.position = {640, 360}, .transparency = 1};
    game.menu = orr_nine_slice_create(orr_app_root(game.app), &panel);
    orr_tween_alpha(game.menu, 1, 0.3f, NULL);
    add_label(game.menu, title, 44, -90);
    add_label(game.menu, note, 18, -38);

    static const char *const names[BUTTON_COUNT] = {"Play", "Quit"};
    for (int i = 0; i < BUTTON_COUNT; i++) {
        orr_nine_slice_desc face = {.image = orr_atlas_image(game.art, "button")};
        face.size = (orr_vec2){240, 48};
        face.node.position.y = 26 + 56 * (float)i;
        game.buttons[i] = orr_nine_slice_create(game.menu, &face);
        add_label(game.buttons[i], names[i], 20, 0);
        orr_node_listen(game.buttons[i],
                        &(orr_pointer_desc){.on_enter = point_at_button, .on_click = click_button});
    }
    focus_button(PLAY);
}

static void win(void) {
    if (game.seconds < orr_save_number(game.app, "best", 1e9))
        orr_save_set_number(game.app, "best", game.seconds);
    char note[64];
    snprintf(note, sizeof note, "Your best time is %.1f s.", orr_save_number(game.app, "best", 0));
    open_menu("All lit", note);
}

static bool is_beetle_at_play(orr_node node) {
    return ORR_SAME(node, game.beetle) && !orr_node_alive(game.menu);
}

static void touch_lamp(const orr_contact *contact, void *user) {
    (void)user;
    if (!is_beetle_at_play(contact->other)) return;
    orr_node lamp = contact->self;
    orr_collider_destroy(contact->self_collider);
    add_glow(lamp, orr_rgb(0xFFC870), 0.45f);
    orr_tween_scale(add_glow(lamp, orr_rgba(0xFF9A30, 0.55f), 1), (orr_vec2){5, 5}, 0.8f,
                    &(orr_tween_desc){.ease = ORR_EASE_CUBIC_OUT});
    orr_emitter_create(lamp, &(orr_emitter_desc){.burst = 30,
                                                 .rate = 4,
                                                 .life = {1, 2},
                                                 .speed = {20, 70},
                                                 .scale = {0.2f, 0.5f},
                                                 .color = orr_rgb(0xFFDB6B)});
    orr_sound_play(game.chime, &(orr_play_desc){.node = lamp});
    if (++game.lit == game.lamps) win();
}

static void touch_hound(const orr_contact *contact, void *user) {
    (void)user;
    if (!is_beetle_at_play(contact->other)) return;
    orr_sound_play(game.growl, NULL);
    orr_camera_shake(orr_app_scene(game.app), 12, 0.4f);
    open_menu("Caught", "The hounds never leave their rounds.");
}

static void add_hound(orr_node route) {
    orr_clip jaws = orr_atlas_clip(game.art, "hound/");
    orr_node hound = orr_animation_create(
        route, &(orr_animation_desc){.clip = jaws, .fps = 10, .node.scale = {0.7f, 0.7f}});
    orr_collider_create(hound, &(orr_collider_desc){.shape = orr_shape_circle((orr_vec2){0}, 30),
                                                    .sensor = true,
                                                    .on_begin = touch_hound});
    float speed = (float)orr_map_number(route, "speed", 100);
    orr_node_add_data(hound, &PATROL, &(patrol){.route = orr_map_shape(route), .speed = speed});
}

static void build_garden(void) {
    orr_node map =
        orr_map_create(orr_app_world(game.app), &(orr_map_desc){.path = "maps/garden.tmj"});
    orr_node lamps = orr_node_find(map, "lamps"), patrols = orr_node_find(map, "patrols");
    game.garden = map;
    game.beetle = orr_node_find(map, "beetle");
    game.lamps = orr_node_child_count(lamps);
    game.lit = 0;
    game.seconds = 0;

    orr_map_make_solid(orr_node_find(map, "hedges"), NULL);
    orr_map_add_colliders(orr_node_find(map, "ornaments"), NULL);
    orr_map_add_colliders(game.beetle, NULL);
    orr_map_add_colliders(lamps, &(orr_collider_desc){.sensor = true, .on_begin = touch_lamp});
    for (int i = 0; i < orr_node_child_count(patrols); i++) add_hound(orr_node_child(patrols, i));
    orr_node_set_z(add_glow(game.beetle, orr_rgba(0xFFC060, 0.45f), 3.5f), -1);

    orr_scene *scene = orr_app_scene(game.app);
    orr_camera_set_limits(scene, orr_map_describe(map).frame);
    orr_camera_teleport(scene, orr_node_world_position(game.beetle));
    orr_camera_follow(scene, game.beetle, &(orr_follow_desc){.smoothing = 0.12f});
}

static void start(orr_app *app) {
    static const struct {
        const char *action;
        orr_binding binding;
    } controls[] = {
        {"left", {.keys = {ORR_KEY_LEFT, ORR_KEY_A, ORR_PAD_LEFT, ORR_LEFT_STICK_LEFT}}},
        {"right", {.keys = {ORR_KEY_RIGHT, ORR_KEY_D, ORR_PAD_RIGHT, ORR_LEFT_STICK_RIGHT}}},
        {"up", {.keys = {ORR_KEY_UP, ORR_KEY_W, ORR_PAD_UP, ORR_LEFT_STICK_UP}}},
        {"down", {.keys = {ORR_KEY_DOWN, ORR_KEY_S, ORR_PAD_DOWN, ORR_LEFT_STICK_DOWN}}},
        {"choose", {.keys = {ORR_KEY_ENTER, ORR_KEY_SPACE, ORR_PAD_A}}},
        {"give up", {.keys = {ORR_KEY_ESCAPE, ORR_PAD_START}}},
    };
    for (size_t i = 0; i < sizeof controls / sizeof *controls; i++)
        orr_action_bind(app, controls[i].action, &controls[i].binding);

    game.app = app;
    game.art = orr_atlas_load(app, "art.json");
    game.chime = orr_sound_load(app, "sounds/planet-lit.ogg");
    game.growl = orr_sound_load(app, "sounds/growl.ogg");
    game.score = add_label(orr_app_root(app), "", 24, 0);
    orr_node_set_position(game.score, (orr_vec2){640, 24});
    build_garden();
    open_menu("Lamplighter", "Light every lamp. The arrow keys steer.");
}

static void walk_beetle(orr_app *app, float dt) {
    orr_vec2 way = {orr_action_axis(app, "left", "right"), orr_action_axis(app, "up", "down")};
    if (way.x == 0 && way.y == 0) return;
    orr_vec2 velocity = orr_vec2_scale(orr_vec2_limit(way, 1), 260);
    orr_node_move_and_slide(game.beetle, velocity, dt, &(orr_slide_desc){.top_down = true});
    float turn = orr_angle_wrap(orr_vec2_angle(way) - orr_node_rotation(game.beetle));
    orr_node_rotate(game.beetle, turn * 16 * dt);
}

static void tick(orr_app *app, float dt) {
    if (orr_node_alive(game.menu)) {
        if (orr_action_pressed(app, "up")) focus_button(PLAY);
        if (orr_action_pressed(app, "down")) focus_button(QUIT);
        if (orr_action_pressed(app, "choose")) press_button();
    } else {
        game.seconds += dt;
        walk_beetle(app, dt);
        if (orr_action_pressed(app, "give up")) open_menu("Lamplighter", "Try again?");
    }
    orr_text_printf(game.score, "%d of %d lamps    %.1f s", game.lit, game.lamps, game.seconds);
}

int main(int argc, char **argv) {
    return orr_run(argc, argv,
                   &(orr_app_desc){.title = "Lamplighter", .start = start, .tick = tick});
}
