// A ship among planets. Left and right turn, and up thrusts.
#include <orrery.h>

static orr_atlas art, explosion;
static orr_node ship, flame;

static void add_ship(orr_app *app) {
    orr_image hull = orr_atlas_image(art, "ship");
    ship = orr_sprite_create(orr_app_world(app), &(orr_sprite_desc){.image = hull});
    orr_animation_desc fire = {.clip = orr_atlas_clip(art, "flame/"), .fps = 30};
    fire.node = (orr_node_desc){.position = {-48, 0}, .z = -1, .hidden = true};
    flame = orr_animation_create(ship, &fire);
    orr_node_set_velocity(ship, (orr_vec2){200, 0});
    orr_camera_follow(orr_app_scene(app), ship, &(orr_follow_desc){.smoothing = 0.2f});
}

static void accelerate(orr_vec2 change) {
    orr_node_set_velocity(ship, orr_vec2_add(orr_node_velocity(ship), change));
}

static void steer(orr_app *app, float dt) {
    bool thrusting = orr_key_held(app, ORR_KEY_UP);
    orr_node_rotate(ship, orr_key_axis(app, ORR_KEY_LEFT, ORR_KEY_RIGHT) * 4 * dt);
    orr_node_set_visible(flame, thrusting);
    if (thrusting) accelerate(orr_vec2_polar(orr_node_rotation(ship), 400 * dt));
}

static void add_sky(orr_app *app, const char *path, float pace) {
    orr_tiling_desc sky = {.image = orr_image_load(app, path), .size = {1e6f, 1e6f}, .node.z = -1};
    orr_node_set_parallax(orr_tiling_create(orr_app_world(app), &sky), (orr_vec2){pace, pace});
}

static void attract(orr_node planet, void *data, float dt) {
    if (!orr_node_alive(ship)) return;
    const float *mass = data;
    orr_vec2 way = orr_vec2_sub(orr_node_world_position(planet), orr_node_world_position(ship));
    float pull = *mass / orr_vec2_dot(way, way);
    accelerate(orr_vec2_scale(orr_vec2_normalize(way), pull * dt));
}

static const orr_kind PLANET = {.name = "planet", .size = sizeof(float), .tick = attract};

static orr_node add_planet(orr_node parent, const char *frame, orr_vec2 position, float mass) {
    orr_sprite_desc look = {.image = orr_atlas_image(art, frame), .node.position = position};
    orr_node planet = orr_sprite_create(parent, &look);
    orr_node_add_data(planet, &PLANET, &mass);
    orr_collider_create(planet, &(orr_collider_desc){.fit = ORR_FIT_CIRCLE});
    orr_tween_rotation(planet, ORR_TAU, 20, &(orr_tween_desc){.repeat = ORR_REPEAT_FOREVER});
    return planet;
}

static void launch(orr_node world, void *user);

static void crash(const orr_contact *contact, void *user) {
    (void)user;
    orr_app *app = orr_node_app(ship);
    orr_animation_desc blast = {.clip = orr_atlas_clip(explosion, "Explosion/"), .fps = 40};
    blast.repeat = ORR_REPEAT_ONCE;
    blast.destroy_at_end = true;
    blast.node.position = contact->point;
    orr_animation_create(orr_app_world(app), &blast);
    orr_camera_shake(orr_app_scene(app), 16, 0.5f);
    orr_node_destroy(ship);
    orr_timer_after(orr_app_world(app), 2, launch, NULL);
}

static void launch(orr_node world, void *user) {
    (void)user;
    add_ship(orr_node_app(world));
    orr_collider_create(ship, &(orr_collider_desc){.fit = ORR_FIT_POLYGON, .on_begin = crash});
}

static void start(orr_app *app) {
    art = orr_atlas_load(app, "art.json");
    explosion = orr_atlas_load(app, "Explosion.json");
    add_sky(app, "nebula.png", 0.1f);
    add_sky(app, "stars-near.png", 0.4f);

    orr_node world = orr_app_world(app);
    add_planet(world, "planet-ocean-lit", (orr_vec2){0, 220}, 9e6f);
    orr_node amber = add_planet(world, "planet-amber-lit", (orr_vec2){660, -160}, 6e6f);
    add_planet(amber, "moon-ivory", (orr_vec2){-180, 0}, 3e5f);
    launch(world, NULL);
}

static void tick(orr_app *app, float dt) {
    if (orr_node_alive(ship)) steer(app, dt);
    if (orr_key_pressed(app, ORR_KEY_ESCAPE)) orr_app_quit(app);
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Planets", .start = start, .tick = tick});
}
