// A small platformer. Left and Right run, Space jumps, Down drops through a plank, and holding Tab
// shows the colliders.
#include <orrery.h>

#define TILE 48.0f

// # is a block, / and \ are slopes, = is a plank, o is a coin and @ is the hero.
// clang-format off
static const char *const level[] = {
    "#                                      #",
    "#                                      #",
    "#                              o o o   #",
    "#                             #######  #",
    "#               o o o                  #",
    "#              =======    ===          #",
    "#                                      #",
    "#      o o             o               #",
    "#     =====           ===       o      #",
    "#                o             ===     #",
    "#              /###\\                   #",
    "#  @          /#####\\     o          o #",
    "########  ################ ###  ########",
    "########  ################ ###  ########",
    "########  ################ ###  ########",
};
// clang-format on
enum { COLUMNS = 40, ROWS = sizeof level / sizeof *level };
enum { GROUND = 1, HERO = 2 }; // layers

static orr_node hero;
static orr_vec2 home;
static orr_slide motion;

static void collect(const orr_contact *contact, void *user) {
    (void)user;
    orr_node_destroy(contact->self);
}

static void add_hero(orr_node node) {
    orr_rect body = {-14, 8, 28, 40};
    orr_graphics_rounded_rect(node, body, 8, &(orr_style){.fill = orr_rgb(0x4DD9E8)});
    for (int eye = 0; eye < 2; eye++) {
        orr_graphics_circle(node, (orr_vec2){8 * (float)eye, 20}, 2.5f,
                            &(orr_style){.fill = orr_rgb(0x141833)});
    }
    orr_collider_create(node, &(orr_collider_desc){.shape = orr_shape_box(body), .layers = HERO});
    orr_node_set_z(node, 1);
    home = orr_node_position(node);
    hero = node;
}

/// Pieces of the level ignore each other. With no shape, a collider fits what its node draws.
static void add_piece(orr_node node, char piece) {
    orr_collider_desc collider = {.ignores = GROUND};
    orr_style stone = {.fill = orr_rgb(0x3B4478)};
    if (piece == '#') {
        orr_graphics_rect(node, (orr_rect){0, 0, TILE, TILE}, &stone);
    } else if (piece == '=') {
        orr_graphics_rect(node, (orr_rect){0, 0, TILE, 10},
                          &(orr_style){.fill = orr_rgb(0xB58B4C)});
        collider.one_way = true;
    } else if (piece == 'o') {
        orr_graphics_circle(node, (orr_vec2){TILE / 2, TILE / 2}, 10,
                            &(orr_style){.fill = orr_rgb(0xFFD75E)});
        collider = (orr_collider_desc){
            .fit = ORR_FIT_CIRCLE, .ignores = GROUND, .sensor = true, .on_begin = collect};
    } else {
        static const orr_vec2 slopes[2][3] = {{{0, TILE}, {TILE, 0}, {TILE, TILE}},
                                              {{0, 0}, {TILE, TILE}, {0, TILE}}};
        collider.shape = orr_shape_polygon(slopes[piece == '\\'], 3);
        orr_graphics_polygon(node, collider.shape.points, 3, &stone);
    }
    orr_collider_create(node, &collider);
}

static void start(orr_app *app) {
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            char piece = level[row][column];
            if (piece == ' ') continue;
            orr_node_desc desc = {.position = {TILE * (float)column, TILE * (float)row}};
            orr_node node = orr_graphics_create(orr_app_world(app), &desc);
            piece == '@' ? add_hero(node) : add_piece(node, piece);
        }
    }
    orr_camera_set_limits(orr_app_scene(app), (orr_rect){0, 0, TILE * COLUMNS, TILE * ROWS});
    orr_camera_follow(orr_app_scene(app), hero, &(orr_follow_desc){.smoothing = 0.1f});
}

static void tick(orr_app *app, float dt) {
    float run = orr_key_axis(app, ORR_KEY_LEFT, ORR_KEY_RIGHT);
    if (run != 0) orr_node_set_scale(hero, (orr_vec2){run, 1});
    orr_vec2 velocity = {320 * run, motion.velocity.y + 2200 * dt};
    if (motion.on_floor && orr_key_pressed(app, ORR_KEY_SPACE)) velocity.y = -960;

    orr_slide_desc how = {.drop_through = orr_key_held(app, ORR_KEY_DOWN)};
    motion = orr_node_move_and_slide(hero, velocity, dt, &how);
    if (orr_node_position(hero).y > TILE * ROWS) {
        orr_node_teleport(hero, home);
        motion = (orr_slide){0};
    }
    orr_scene_show_colliders(orr_app_scene(app), orr_key_held(app, ORR_KEY_TAB));
}

int main(int argc, char **argv) {
    orr_app_desc app = {
        .title = "Platformer", .background = orr_rgb(0x141833), .start = start, .tick = tick};
    return orr_run(argc, argv, &app);
}
