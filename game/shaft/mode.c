// The Shaft as it is played: a well of brass whose walls slide down as the ship climbs.
#include "game.h"
#include "look/flourish.h"
#include "look/scoreboard.h"
#include "look/ship_view.h"
#include "look/widgets.h"
#include "shaft/pilot.h"

#include <math.h>
#include <stdio.h>

/// The walls run off the top and the bottom of any screen.
static const float WALL_LENGTH = 3200, WALL_WIDTH = 36, GIRDER_PERIOD = 64;
static const float CLIMB_SPEED = 170;

enum { WHEELS = 12 };

struct play {
    struct game *game;
    struct shaft *shaft;
    orr_node node, explosion, walls, wheels[WHEELS];
    struct ship_view ship;
    struct scoreboard board;
    orr_node lives[SHAFT_LIVES];
    float climbed;
};

static const orr_kind play_kind = {.name = "shaft play", .size = sizeof(struct play)};

/// A gear fades in above the field and out below it, and reddens as it weakens.
static void show_gear(orr_node sprite, void *data, float dt) {
    (void)dt;
    orr_node node = orr_node_parent(sprite);
    const struct gear *gear = orr_node_data(node, &falling_gear_kind);
    float y = orr_node_position(node).y, outside = fmaxf(-y, y - SHAFT_SIDE);
    orr_node_set_alpha(sprite, orr_clamp(1 - (outside + 20) / (SHAFT_APRON - 20), 0, 1));
    float wear = 1 - (float)gear->toughness / (float)*(const int *)data;
    orr_node_set_tint(sprite, orr_color_lerp(orr_rgb(0xffffff), orr_rgb(0xff7048), wear));
}

/// Its data is the gear's toughness when new.
static const orr_kind gear_look_kind = {
    .name = "gear look", .size = sizeof(int), .tick = show_gear};

static void dress_gear(const struct art *art, orr_node node) {
    const struct gear *gear = orr_node_data(node, &falling_gear_kind);
    if (!gear) return;
    char frame[24];
    snprintf(frame, sizeof frame, "gear-%d", gear->teeth);
    orr_node_add_data(art_sprite(art, node, frame, (orr_node_desc){.transparency = 1}),
                      &gear_look_kind, &gear->toughness);
}

static void hear(const struct event *event, void *user) {
    struct play *play = user;
    const struct art *art = &play->game->art;
    switch (event->type) {
    case EVENT_SPAWNED: dress_gear(art, event->node); break;
    case EVENT_FIRED: ship_view_dress_shot(art, event->node); break;
    case EVENT_STRUCK: flourish_sparks(art, play->node, event->at, CYAN, 8); break;
    case EVENT_BROKEN:
        flourish_sparks(art, play->node, event->at, BRASS, 36);
        flourish_ring(play->node, event->at, BRASS, 80);
        flourish_words(play->node, event->at, IVORY, "+%d", event->points);
        break;
    case EVENT_CRASHED:
        explosion_play(play->explosion, event->at);
        if (play->shaft->lives == 0) scoreboard_game_over(&play->board, event->points);
        break;
    case EVENT_RESPAWNED: flourish_ring(play->node, event->at, CYAN, 130); break;
    default: break;
    }
    game_react(play->game, event);
}

static void build_well(struct play *play, const struct art *art) {
    orr_node well = orr_graphics_create(play->node, &(orr_node_desc){.z = -1});
    orr_graphics_rect(
        well, (orr_rect){0, 0, SHAFT_SIDE, SHAFT_SIDE},
        &(orr_style){.fill = orr_rgba(NIGHT, 0.6f), .stroke = orr_rgba(BRASS, 0.55f), .width = 2});
    orr_emitter_create(well,
                       &(orr_emitter_desc){.image = art_image(art, "streak"),
                                           .rate = 16,
                                           .life = {0.7f},
                                           .speed = {300, 520},
                                           .angle = {ORR_PI / 2},
                                           .scale = {0.5f, 1.1f},
                                           .color = orr_rgba(MIST, 0.4f),
                                           .area = {SHAFT_SIDE, SHAFT_SIDE / 2},
                                           .aligned = true,
                                           .node.position = {SHAFT_SIDE / 2, SHAFT_SIDE / 4}});
    for (int i = 0; i < WHEELS; i++)
        play->wheels[i] =
            art_sprite(art, well, i / 2 % 2 ? "gear-24" : "gear-36",
                       (orr_node_desc){.scale = both(1.3f), .tint = orr_rgb(0x645c88), .z = -1});
    play->walls = orr_container_create(well, &(orr_node_desc){.tint = orr_rgb(0xd8c8b8)});
    for (int side = 0; side < 2; side++)
        orr_tiling_create(
            play->walls,
            &(orr_tiling_desc){
                .image = art_image(art, "arm"),
                .size = {WALL_LENGTH, WALL_WIDTH},
                .tile_scale = both(WALL_WIDTH / 24),
                .node = {.position = {(float)side * (SHAFT_SIDE + WALL_WIDTH) - WALL_WIDTH / 2,
                                      SHAFT_SIDE / 2},
                         .rotation = ORR_PI / 2},
            });
}

/// The wheels roll down the outside of the walls, and start again from above the screen.
static void climb(struct play *play, float distance) {
    static const float SPACING = 300, LOOP = SPACING * WHEELS / 2;
    play->climbed = fmodf(play->climbed + distance, LOOP * GIRDER_PERIOD * WALL_WIDTH / 24);
    for (int i = 0; i < 2; i++)
        orr_tiling_set_offset(orr_node_child(play->walls, i), (orr_vec2){play->climbed, 0});
    for (int i = 0; i < WHEELS; i++) {
        float side = i % 2 ? 1 : -1, radius = orr_node_size(play->wheels[i]).x / 2;
        float y = fmodf(play->climbed / 2 + (float)i * SPACING / 2, LOOP) - LOOP / 2;
        orr_vec2 at = {SHAFT_SIDE / 2 + side * (SHAFT_SIDE / 2 + WALL_WIDTH + radius - 8),
                       SHAFT_SIDE / 2 + y};
        if (at.y < orr_node_position(play->wheels[i]).y)
            orr_node_teleport(play->wheels[i], at);
        else
            orr_node_set_position(play->wheels[i], at);
        orr_node_rotate(play->wheels[i], -side * distance / 2 / radius);
    }
}

static void tick(void *state, struct controls controls, float dt) {
    struct play *play = state;
    struct shaft *shaft = play->shaft;
    shaft_tick(shaft, controls, dt);

    climb(play, CLIMB_SPEED * shaft_pace(shaft) * dt);
    ship_view_update(&play->ship, shaft->bank, shaft->wrecked <= 0);
    orr_node_set_alpha(shaft->ship, fmodf(shaft->shielded, 0.25f) > 0.125f ? 0.35f : 1);
    for (int i = 0; i < SHAFT_LIVES; i++)
        orr_node_set_alpha(play->lives[i], i < shaft->lives ? 1 : 0.2f);
    scoreboard_update(&play->board, shaft->score, game_note_score(play->game, shaft->score));
    audio_set_voices(&play->game->audio, 1 + (int)(2 * shaft_pace(shaft)));
}

static struct controls pilot(void *state) {
    return shaft_pilot_fly(((const struct play *)state)->shaft);
}

static void *start(struct game *game) {
    const struct art *art = &game->art;
    orr_node node = orr_container_create(orr_app_world(game->app), NULL);
    struct play *play =
        orr_node_add_data(node, &play_kind, &(struct play){.game = game, .node = node});
    if (!play) return NULL;
    play->shaft = shaft_create(node, (struct listener){hear, play});
    if (!play->shaft) return NULL;

    build_well(play, art);
    climb(play, 0);
    ship_view_create(&play->ship, art, play->shaft->ship);
    play->explosion = explosion_create(art, node);
    scoreboard_create(&play->board, art, game->hud, "The Shaft");
    notice_show(play->board.notice, "Dodge the gears, or shoot them.", IVORY, 3);
    for (int i = 0; i < SHAFT_LIVES; i++)
        play->lives[i] =
            art_sprite(art, play->board.left, "icon-life",
                       (orr_node_desc){.position = {43 + 36 * (float)i, 72}, .scale = both(1.2f)});
    orr_camera_teleport(orr_node_scene(node), both(SHAFT_SIDE / 2));
    return play;
}

static const struct hint HINTS[] = {
    {"Move", {ORR_KEY_LEFT, ORR_KEY_UP, ORR_KEY_DOWN, ORR_KEY_RIGHT}, "Stick"},
    {"Fire", {ORR_KEY_SPACE}, "X"},
    {"Pause", {ORR_KEY_ESCAPE}, "Start"},
    {0},
};

const struct mode shaft_mode = {
    .name = "shaft", .hints = HINTS, .start = start, .tick = tick, .pilot = pilot};
