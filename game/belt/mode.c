// The Belt as it is played, drawn in glowing outlines.
#include "belt/pilot.h"
#include "game.h"
#include "look/flourish.h"
#include "look/scoreboard.h"
#include "look/widgets.h"

#include <stdio.h>

struct play {
    struct game *game;
    struct belt *belt;
    orr_node node, flame, chart;
    struct scoreboard board;
};

static const orr_kind play_kind = {.name = "belt play", .size = sizeof(struct play)};

/// A glow is a few faint, wide strokes added together under a thin, bright one.
static orr_node add_outline(orr_node parent, const orr_vec2 *points, int count, uint32_t rgb) {
    static const struct {
        float width, alpha;
    } PASSES[] = {{26, 0.05f}, {17, 0.08f}, {10, 0.14f}, {5, 0.3f}};
    orr_node outline = orr_graphics_create(parent, NULL);
    orr_graphics_polygon(outline, points, count, &(orr_style){.fill = orr_rgba(NIGHT, 0.75f)});
    orr_node glow = orr_graphics_create(outline, &(orr_node_desc){.blend = ORR_BLEND_ADD});
    for (size_t i = 0; i < sizeof PASSES / sizeof *PASSES; i++)
        orr_graphics_polygon(glow, points, count,
                             &(orr_style){.stroke = orr_rgba(rgb, PASSES[i].alpha),
                                          .width = PASSES[i].width,
                                          .join = ORR_JOIN_ROUND});
    orr_graphics_polygon(
        glow, points, count,
        &(orr_style){.stroke = orr_color_lerp(orr_rgb(rgb), orr_rgb(0xffffff), 0.1f),
                     .width = 2.2f,
                     .join = ORR_JOIN_ROUND});
    return outline;
}

/// Faint facets run in from the corners, to make it read as a solid.
static void dress_rock(orr_node node) {
    static const uint32_t COLORS[] = {0xc9a0ff, 0xffa860, BRASS};
    const struct rock *rock = orr_node_data(node, &rock_kind);
    if (!rock) return;
    orr_node outline = add_outline(node, rock->outline, ROCK_CORNERS, COLORS[rock->size]);
    const orr_style faint = {.stroke = orr_rgba(COLORS[rock->size], 0.35f), .width = 1.2f};
    orr_vec2 inner[ROCK_CORNERS / 2];
    for (int i = 0; i < ROCK_CORNERS / 2; i++) {
        inner[i] = orr_vec2_scale(rock->outline[2 * i + 1], 0.45f);
        orr_graphics_line(outline, inner[i], rock->outline[2 * i + 1], &faint);
    }
    orr_graphics_polygon(outline, inner, ROCK_CORNERS / 2, &faint);
}

static void dress_shot(const struct art *art, orr_node shot) {
    orr_node_desc light = {
        .tint = orr_rgba(CYAN, 0.7f), .scale = {0.8f, 0.4f}, .blend = ORR_BLEND_ADD};
    art_sprite(art, shot, "glow", light);
    art_sprite(art, shot, "streak", (orr_node_desc){.position.x = -8, .blend = ORR_BLEND_ADD});
}

/// Each edge of an outline flies off by itself.
static void shatter(orr_node world, orr_node broken, const orr_vec2 *points, int count,
                    uint32_t rgb) {
    orr_vec2 centre = orr_node_world_position(broken);
    for (int i = 0; i < count; i++) {
        orr_vec2 from = orr_node_to_world(broken, points[i]);
        orr_vec2 to = orr_node_to_world(broken, points[(i + 1) % count]);
        orr_vec2 middle = orr_vec2_lerp(from, to, 0.5f);
        orr_node shard = orr_graphics_create(world, &(orr_node_desc){.position = middle});
        orr_graphics_line(shard, orr_vec2_sub(from, middle), orr_vec2_sub(to, middle),
                          &(orr_style){.stroke = orr_rgb(rgb), .width = 2});
        orr_vec2 out = orr_vec2_scale(orr_vec2_normalize(orr_vec2_sub(middle, centre)),
                                      45 + 14 * (float)(i % 4));
        orr_tween_position(shard, orr_vec2_add(middle, out), 0.7f,
                           &(orr_tween_desc){.ease = ORR_EASE_CUBIC_OUT});
        orr_tween_rotation(shard, (float)(i % 5) - 2.2f, 0.7f, NULL);
        orr_tween_alpha(shard, 0, 0.7f, &(orr_tween_desc){.destroy_at_end = true});
    }
}

static void hear(const struct event *event, void *user) {
    struct play *play = user;
    const struct art *art = &play->game->art;
    char text[64];
    switch (event->type) {
    case EVENT_SPAWNED: dress_rock(event->node); break;
    case EVENT_FIRED: dress_shot(art, event->node); break;
    case EVENT_STRUCK: flourish_sparks(art, play->node, event->at, CYAN, 14); break;
    case EVENT_BROKEN: {
        const struct rock *rock = orr_node_data(event->node, &rock_kind);
        shatter(play->node, event->node, rock->outline, ROCK_CORNERS, BRASS);
        break;
    }
    case EVENT_CRASHED:
        shatter(play->node, event->node, BELT_HULL, HULL_CORNERS, CYAN);
        flourish_sparks(art, play->node, event->at, CYAN, 70);
        flourish_ring(play->node, event->at, DANGER, 200);
        scoreboard_game_over(&play->board, event->points);
        break;
    case EVENT_RESPAWNED: flourish_ring(play->node, event->at, CYAN, 130); break;
    case EVENT_WAVE:
        snprintf(text, sizeof text, "Wave %d. The rocks quicken.", play->belt->wave);
        notice_show(play->board.notice, text, BRASS, 2.5f);
        break;
    default: break;
    }
    game_react(play->game, event);
}

/// A faint astrolabe, behind the play.
static orr_node add_chart(orr_node parent) {
    enum { MARKS = 120 };
    const orr_style faint = {.stroke = orr_rgba(MIST, 0.2f), .width = 1.5f};
    orr_node chart = orr_graphics_create(parent, &(orr_node_desc){.z = -1});
    orr_graphics_circle(chart, (orr_vec2){0, 0}, 300, &faint);
    for (int i = 0; i < MARKS; i++) {
        float angle = ORR_TAU * (float)i / MARKS;
        bool hour = i % 10 == 0;
        orr_graphics_line(chart, orr_vec2_polar(angle, hour ? 266 : 288),
                          orr_vec2_polar(angle, hour ? 322 : 300), &faint);
    }
    return chart;
}

static void look_at_field(const struct play *play) {
    orr_scene *scene = orr_node_scene(play->node);
    orr_vec2 centre = orr_vec2_scale(orr_scene_view_size(scene), 0.5f);
    orr_camera_set_position(scene, centre);
    orr_node_teleport(play->chart, centre);
}

static void tick(void *state, struct controls controls, float dt) {
    struct play *play = state;
    struct belt *belt = play->belt;
    belt_tick(belt, controls, dt);

    look_at_field(play);
    orr_node_rotate(play->chart, 0.03f * belt_pace(belt) * dt);
    orr_node_set_visible(play->flame, belt->flight.thrusting);
    orr_text_printf(play->board.detail, "Wave %d", belt->wave);
    scoreboard_update(&play->board, belt->score, game_note_score(play->game, belt->score));
    audio_set_thrust(&play->game->audio, belt->flight.thrusting);
    audio_set_voices(&play->game->audio, 2 + belt->wave);
}

static struct controls pilot(void *state) {
    return belt_pilot_fly(((const struct play *)state)->belt);
}

static void *start(struct game *game) {
    static const orr_vec2 FLAME[] = {{0, 8}, {-28, 0}, {0, -8}};
    static const orr_vec2 CANOPY[] = {{8, 0}, {-10, 5}, {-10, -5}};
    orr_node node = orr_container_create(orr_app_world(game->app), NULL);
    struct play *play =
        orr_node_add_data(node, &play_kind, &(struct play){.game = game, .node = node});
    if (!play) return NULL;
    play->belt = belt_create(node, (struct listener){hear, play});
    if (!play->belt) return NULL;

    orr_node hull = add_outline(play->belt->ship, BELT_HULL, HULL_CORNERS, CYAN);
    orr_graphics_polygon(hull, CANOPY, 3, &(orr_style){.fill = orr_rgba(CYAN, 0.7f)});
    play->flame = add_outline(play->belt->ship, FLAME, 3, 0x6090ff);
    orr_node_teleport(play->flame, (orr_vec2){-22, 0});
    orr_node_set_z(play->flame, -1);
    orr_node_set_visible(play->flame, false);
    orr_tween_scale(play->flame, (orr_vec2){1.4f, 0.85f}, 0.05f,
                    &(orr_tween_desc){.repeat = ORR_REPEAT_FOREVER, .yoyo = true});

    scoreboard_create(&play->board, &game->art, game->hud, "The Belt");
    notice_show(play->board.notice, "Break every rock. One touch ends the game.", IVORY, 4);
    play->chart = add_chart(node);
    look_at_field(play);
    return play;
}

const struct mode belt_mode = {
    .name = "belt", .hints = FLIGHT_HINTS, .start = start, .tick = tick, .pilot = pilot};
