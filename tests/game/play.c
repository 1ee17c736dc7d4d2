#include "play.h"

struct game *open_game(orr_output output) {
    struct game *game = malloc(sizeof *game);
    assert_non_null(game);
    test_defer(free, game);
    orr_app_desc desc = game_describe(game);
    desc.output = output;
    desc.seed = 1;
    desc.save_path = test_path("save");
    test_app_with(&desc);
    return game;
}

void enter(struct game *game, enum mode_id mode, int stage) {
    game_go(game, (struct outing){.mode = mode, .stage = stage});
    run_ticks(game, 1);
}

struct game *open_mode(enum mode_id mode) {
    struct game *game = open_game(ORR_OUTPUT_NONE);
    enter(game, mode, 1);
    return game;
}

void run_ticks(const struct game *game, int ticks) {
    for (int i = 0; i < ticks; i++) orr_app_tick(game->app);
}

void hold(const struct game *game, orr_key key, int ticks) {
    orr_key_inject(game->app, key, true);
    run_ticks(game, ticks);
    orr_key_inject(game->app, key, false);
}

void tap(const struct game *game, orr_key key) {
    hold(game, key, 1);
    run_ticks(game, 1);
}

orr_node find(const struct game *game, const char *name) {
    orr_node node = orr_node_find(orr_app_root(game->app), name);
    if (ORR_IS_NULL(node)) fail_msg("there is no node called \"%s\"", name);
    return node;
}

void click(const struct game *game, const char *name) {
    orr_pointer_inject(game->app, orr_node_global_position(find(game, name)));
    tap(game, ORR_MOUSE_LEFT);
    run_ticks(game, 1);
}

void *first_of(const struct game *game, const orr_kind *kind) {
    orr_each each = {0};
    return orr_kind_next(orr_app_scene(game->app), kind, &each) ? each.data : NULL;
}

const char *menu_name(const struct game *game) {
    return orr_node_alive(game->menu) ? orr_node_name(game->menu) : "";
}

struct stage plain_stage(void) {
    return (struct stage){
        .par = 60,
        .bodies = {{.role = ROLE_SUN, .diameter = 260, .reach = INFINITY},
                   {.role = ROLE_PLANET,
                    .diameter = 200,
                    .gravity = 200,
                    .reach = 400,
                    .arm = 3000,
                    .orbit = 250}},
        .body_count = 2,
        .planet_count = 1,
    };
}

struct voyage *open_voyage(const struct stage *stage) {
    struct voyage *voyage = voyage_create(test_world(), stage, (struct listener){0});
    assert_non_null(voyage);
    return voyage;
}

void fly(struct voyage *voyage, struct controls controls, int ticks) {
    for (int i = 0; i < ticks; i++) {
        voyage_tick(voyage, controls, ORR_TICK);
        orr_scene_step(orr_node_scene(voyage->node), ORR_TICK);
    }
}

void put_ship(struct voyage *voyage, orr_vec2 offset, orr_vec2 velocity) {
    orr_vec2 planet = voyage->machine.bodies[FIRST_PLANET].position;
    voyage->flight =
        (struct flight){.position = orr_vec2_add(planet, offset), .velocity = velocity};
    flight_place(&voyage->flight, voyage->ship);
}
