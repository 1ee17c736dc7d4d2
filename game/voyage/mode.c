// Voyage as it is played: its rules, its views and its pilot, and the way from stage to stage.
#include "game.h"
#include "look/flourish.h"
#include "look/ship_view.h"
#include "look/widgets.h"
#include "menus/screens.h"
#include "voyage/hud.h"
#include "voyage/machine_view.h"
#include "voyage/path_view.h"
#include "voyage/pilot.h"

#include <math.h>

/// Near enough to see the enamel, and far enough to see a whole orbit.
static const float ZOOM = 0.8f;
/// A key that was meant for flying does not dismiss the result.
static const float RESULT_SECONDS = 1.6f;

struct play {
    struct game *game;
    struct voyage *voyage;
    struct voyage_pilot pilot;
    struct machine_view machine;
    struct ship_view ship;
    struct path_view path;
    struct voyage_hud hud;
    orr_node explosion, hound_explosion;
};

static const orr_kind play_kind = {.name = "voyage play", .size = sizeof(struct play)};

static orr_vec2 above(orr_vec2 at, float height) {
    return (orr_vec2){at.x, at.y - height};
}

static void show_lit(struct play *play, const struct event *event) {
    const struct art *art = &play->game->art;
    struct voyage *voyage = play->voyage;
    const struct body *planet = machine_find(&voyage->machine, event->node);
    machine_view_light(&play->machine, voyage, (int)(planet - voyage->machine.bodies));
    flourish_ring(voyage->node, event->at, BRASS, planet->plan.diameter * 1.5f);
    flourish_sparks(art, voyage->node, event->at, BRASS, 90);
    flourish_words(voyage->node, above(event->at, planet->plan.diameter / 2 + 24), IVORY, "+%d",
                   event->points);
    if (voyage->machine.dark == 0)
        notice_show(play->hud.board.notice, "Every planet is lit. Dive into the sun!", BRASS, 0);
}

static void show_won(struct play *play, const struct event *event) {
    struct game *game = play->game;
    flourish_ring(play->voyage->node, event->at, IVORY, 700);
    flourish_sparks(&game->art, play->voyage->node, event->at, BRASS, 220);
    orr_camera_follow(orr_app_scene(game->app), (orr_node){0}, NULL);
    if (game->outing.attract) return;
    game_note_score(game, game->outing.banked + play->voyage->score);
    game->settings.stage = game->outing.stage % STAGE_COUNT + 1;
    voyage_hud_show_result(game, play->voyage);
}

static void hear(const struct event *event, void *user) {
    struct play *play = user;
    const struct art *art = &play->game->art;
    orr_node world = play->voyage->node;
    switch (event->type) {
    case EVENT_FIRED: ship_view_dress_shot(art, event->node); break;
    case EVENT_STRUCK: flourish_sparks(art, world, event->at, CYAN, 8); break;
    case EVENT_BROKEN:
        flourish_sparks(art, world, event->at, MIST, 30);
        flourish_words(world, event->at, IVORY, "+%d", event->points);
        break;
    case EVENT_CRASHED:
        explosion_play(play->explosion, event->at);
        flourish_sparks(art, world, event->at, CYAN, 40);
        break;
    case EVENT_RESPAWNED: flourish_ring(world, event->at, CYAN, 130); break;
    case EVENT_LIT: show_lit(play, event); break;
    case EVENT_COASTED:
        flourish_words(world, above(play->voyage->flight.position, -50), CYAN, "Coasting lap ×%d",
                       play->voyage->multiplier);
        break;
    case EVENT_SKIMMED:
        flourish_sparks(art, world, event->at, CYAN, 16);
        flourish_words(world, above(event->at, 50), CYAN, "Skim ×%d", play->voyage->multiplier);
        break;
    case EVENT_HOUND_LURED:
        explosion_play(play->hound_explosion, event->at);
        flourish_words(world, above(event->at, 110), IVORY, "Lured +%d", event->points);
        break;
    case EVENT_WON: show_won(play, event); break;
    default: break;
    }
    game_react(play->game, event);
}

static void dress_hound(const struct art *art, orr_node hound) {
    art_sprite(
        art, hound, "glow",
        (orr_node_desc){.scale = both(3), .tint = orr_rgba(DANGER, 0.5f), .blend = ORR_BLEND_ADD});
    orr_emitter_create(hound, &(orr_emitter_desc){.image = art_image(art, "dot"),
                                                  .rate = 40,
                                                  .speed = {5, 30},
                                                  .area = {44, 44},
                                                  .growth = -1,
                                                  .color = orr_rgb(DANGER),
                                                  .node.blend = ORR_BLEND_ADD});
    orr_animation_create(hound, &(orr_animation_desc){.clip = orr_atlas_clip(art->atlas, "hound/"),
                                                      .fps = 10,
                                                      .node.scale = both(1.1f)});
}

/// Where the camera looks, to show a point of the world `shift` to the right of the centre.
static orr_vec2 beside(orr_vec2 point, float shift, float zoom) {
    return (orr_vec2){point.x - shift / zoom, point.y};
}

/// Draws back until the sun and every planet fit beside the result.
static void pull_back(orr_scene *scene, const struct voyage *voyage) {
    orr_vec2 least = both(-520), most = both(520);
    for (int i = FIRST_PLANET; i < voyage->machine.count; i++) {
        const struct body *body = &voyage->machine.bodies[i];
        if (body->plan.role != ROLE_PLANET) continue;
        orr_vec2 at = body->position;
        float room = body->plan.orbit;
        least = (orr_vec2){fminf(least.x, at.x - room), fminf(least.y, at.y - room)};
        most = (orr_vec2){fmaxf(most.x, at.x + room), fmaxf(most.y, at.y + room)};
    }
    orr_vec2 view = orr_scene_view_size(scene);
    float taken = view.x / 2 - RESULT_SHIFT + 210;
    float fit = fminf((view.x - taken) / (most.x - least.x), view.y / (most.y - least.y));
    float ease = fminf(voyage->phase_seconds * 0.03f, 0.04f);
    float zoom = orr_lerp(orr_camera_zoom(scene), fit, ease);
    orr_vec2 aim = beside(orr_vec2_lerp(least, most, 0.5f), taken / 2, zoom);
    orr_camera_set_zoom(scene, zoom);
    orr_camera_set_position(scene, orr_vec2_lerp(orr_camera_position(scene), aim, ease * 1.5f));
}

static void go_on(struct game *game, const struct voyage *voyage) {
    if (game->leaving) return; // The player has just chosen something else.
    struct outing next = game->outing;
    next.stage++;
    next.banked += voyage->score;
    if (next.attract && next.stage > STAGE_COUNT) next.stage = 1;
    if (next.stage <= STAGE_COUNT)
        game_go(game, next);
    else
        game_go_to_title(game);
}

static void tick(void *state, struct controls controls, float dt) {
    struct play *play = state;
    struct game *game = play->game;
    struct voyage *voyage = play->voyage;
    orr_scene *scene = orr_app_scene(game->app);
    voyage_tick(voyage, controls, dt);

    ship_view_update(&play->ship, controls.move.x, voyage->flight.thrusting);
    path_view_update(&play->path, voyage);
    machine_view_update(&play->machine, voyage);
    voyage_hud_update(&play->hud, game, voyage);
    audio_set_thrust(&game->audio, voyage->flight.thrusting);
    audio_set_voices(&game->audio, 1 + voyage->stage.planet_count - voyage->machine.dark);

    if (voyage->phase == VOYAGE_WON) {
        pull_back(scene, voyage);
        if (controls.proceed && voyage->phase_seconds > RESULT_SECONDS) go_on(game, voyage);
    } else if (game->outing.attract) {
        orr_vec2 aim = beside(voyage->flight.position, TITLE_SHIFT, ZOOM);
        orr_camera_set_position(scene, orr_vec2_lerp(orr_camera_position(scene), aim, 0.016f));
    }
}

static struct controls pilot(void *state) {
    struct play *play = state;
    return voyage_pilot_fly(&play->pilot, play->voyage);
}

static void *start(struct game *game) {
    struct stage stage;
    if (!stage_load_number(&stage, game->outing.stage)) return NULL;
    orr_scene *scene = orr_app_scene(game->app);
    orr_node node = orr_container_create(orr_scene_world(scene), NULL);
    struct play *play = orr_node_add_data(node, &play_kind, NULL);
    if (!play) return NULL;
    play->game = game;
    orr_camera_set_zoom(scene, ZOOM);
    struct voyage *voyage = voyage_create(node, &stage, (struct listener){hear, play});
    if (!voyage) return NULL;
    play->voyage = voyage;

    const struct art *art = &game->art;
    machine_view_create(&play->machine, art, &voyage->machine);
    ship_view_create(&play->ship, art, voyage->ship);
    path_view_create(&play->path, art, voyage);
    dress_hound(art, voyage->hound.node);
    play->explosion = explosion_create(art, voyage->node);
    play->hound_explosion = explosion_create(art, voyage->node);
    voyage_hud_create(&play->hud, game, voyage);
    if (game->outing.attract) {
        // One planet is lit from the start, so that the title is not all dark.
        machine_light(&voyage->machine, &voyage->machine.bodies[FIRST_PLANET]);
        machine_view_light(&play->machine, voyage, FIRST_PLANET);
        orr_camera_follow(scene, (orr_node){0}, NULL);
        orr_camera_teleport(
            scene, beside(voyage->machine.bodies[FIRST_PLANET].position, TITLE_SHIFT, ZOOM));
    }
    return play;
}

const struct mode voyage_mode = {
    .name = "voyage", .hints = FLIGHT_HINTS, .start = start, .tick = tick, .pilot = pilot};
