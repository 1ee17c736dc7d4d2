// Stepping the players, and telling the game what happened.
#include "core/kernel.h"
#include "scene/animation/player.h"
#include "scene/pacer.h"

enum { MAX_LOOP_EVENTS = 1000 };

static void destroy_animation(orr_node node, void *data) {
    (void)node;
    orr__animation *animation = data;
    orr__player *player = orr__animation_player(animation);
    orr__clip_drop(player->clip);
    *player = (orr__player){0};
    animation->players->holes++;
}

const orr_kind orr__animation_kind = {"animation", sizeof(orr__animation), NULL, destroy_animation};

static orr__animation *animation_of(const orr_scene *scene, const orr__player *player) {
    return orr_node_data(orr__node_handle(scene, player->slot), &orr__animation_kind);
}

void orr__player_show(orr_scene *scene, const orr__player *player) {
    orr_image image = player->clip->frames.images[player->head.frame];
    orr__sprite_show(scene, player->slot, orr__handle_slot(image.index));
}

/// Any callback may destroy the sprite, send it elsewhere, or move the players.
ORR_COLD static void report(orr_scene *scene, const orr__player *player, orr__passage passage,
                            bool moved) {
    orr_node sprite = orr__node_handle(scene, player->slot);
    const orr__animation *animation = animation_of(scene, player);
    uint32_t jumps = animation->jumps;
    const struct {
        orr_node_fn *callback;
        int times;
    } events[] = {{animation->on_loop, (int)ORR_MIN(passage.loops, MAX_LOOP_EVENTS)},
                  {animation->on_frame, moved},
                  {animation->on_complete, passage.complete}};
    for (size_t i = 0; i < ORR_COUNT_OF(events); i++) {
        for (int time = 0; events[i].callback && time < events[i].times; time++) {
            events[i].callback(sprite, animation->user);
            if (!orr__node_lookup(sprite).scene || animation->jumps != jumps) return;
        }
    }
    bool ended = passage.complete && !orr__animation_player(animation)->playing;
    if (ended && animation->destroy_at_end) orr_node_destroy(sprite);
}

/// Returns whether the game may have run.
static bool advance(orr_scene *scene, orr__player *player, double seconds) {
    const orr__clip_frames *frames = &player->clip->frames;
    if (player->head.frame >= frames->count) { // destroyed, or reloaded shorter
        player->playing = frames->count > 0;
        if (!player->playing) return false;
        player->head.frame = frames->count - 1;
        orr__player_show(scene, player);
    }
    player->head.time += seconds;
    if (orr__playhead_is_settled(&player->head, frames)) return false;

    int before = player->head.frame;
    orr__passage passage = {0};
    if (!orr__playhead_step_once(&player->head, frames, &passage)) {
        orr__playhead_settle(&player->head, frames, &passage);
    }
    bool moved = player->head.frame != before;
    if (moved) orr__player_show(scene, player);
    if (passage.complete) player->playing = false;
    if (!player->heard) return false;
    report(scene, player, passage, moved);
    return true;
}

static void close_holes(const orr_scene *scene, orr__players *players) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < players->all.count; i++) {
        const orr__player *player = &players->all.items[i];
        if (!player->clip) continue;
        if (kept < i) animation_of(scene, player)->index = kept;
        players->all.items[kept++] = *player;
    }
    players->all.count = kept;
    players->holes = 0;
}

static void step_players(orr_scene *scene, void *state, float dt) {
    orr__players *players = state;
    if (players->holes > players->all.count / 4) close_holes(scene, players);

    orr__pacer pacer = {0};
    for (uint32_t i = 0, count = players->all.count; i < count; i++) {
        orr__player *player = &players->all.items[i];
        if (!player->playing) continue;
        double seconds = (double)dt * (double)orr__pacer_ask(&pacer, scene, player->slot);
        if (advance(scene, player, seconds * (double)player->speed)) pacer = (orr__pacer){0};
    }
}

static void destroy_players(orr_scene *scene, void *state) {
    (void)scene;
    orr__free(((orr__players *)state)->all.items);
}

orr__animation *orr__animation_attach(orr__ref sprite) {
    static const orr__system_type type = {ORR_SYSTEM_ANIMATION, sizeof(orr__players), step_players,
                                          destroy_players};
    orr__players *players = orr__scene_system(sprite.scene, &type);
    if (!players || !ORR_RESERVE(players->all, players->all.count + 1)) return NULL;
    orr__animation *animation =
        orr_node_add_data(orr__node_handle(sprite.scene, sprite.slot), &orr__animation_kind,
                          &(orr__animation){.players = players, .index = players->all.count});
    if (!animation) return NULL;
    players->all.items[players->all.count++] = (orr__player){.slot = sprite.slot, .speed = 1};
    return animation;
}
