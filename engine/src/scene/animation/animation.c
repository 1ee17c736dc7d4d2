// The calls that make and control animated sprites.
#include "scene/animation/player.h"
#include "scene/content.h"

static orr__animation *find(orr_node sprite, const char *caller) {
    if (!orr__node_resolve(sprite, caller).scene) return NULL;
    orr__animation *animation = orr_node_data(sprite, &orr__animation_kind);
    if (!animation)
        orr_error_report("%s: the node has no clip; see orr_animation_set_clip", caller);
    return animation;
}

static orr__clip *clip_for(const orr_scene *scene, orr_clip clip, const char *caller) {
    orr__clip *record = orr__clip_get(clip, caller);
    if (!record || orr__handle_scene(clip.index) == scene) return record;
    orr_error_report("%s: the clip belongs to another scene", caller);
    return NULL;
}

static void reset_passes(const orr__animation *animation) {
    orr__player *player = orr__animation_player(animation);
    int passes = animation->repeat ? animation->repeat : player->clip->frames.repeat;
    player->head.passes = passes ? passes : ORR_REPEAT_FOREVER;
}

static bool starts_at_end(orr_direction direction) {
    return direction == ORR_DIRECTION_REVERSE || direction == ORR_DIRECTION_PING_PONG_REVERSE;
}

/// Goes to the start of a frame in the first pass.
static void jump(orr_scene *scene, orr__animation *animation, int frame, bool playing) {
    orr__player *player = orr__animation_player(animation);
    orr_direction direction = player->clip->frames.direction;
    player->head.time = 0;
    player->head.frame = frame;
    player->head.way = starts_at_end(direction) ? -1 : 1;
    player->head.bounce = animation->ping_pong || direction == ORR_DIRECTION_PING_PONG ||
                          direction == ORR_DIRECTION_PING_PONG_REVERSE;
    player->playing = playing;
    reset_passes(animation);
    animation->jumps++;
    orr__player_show(scene, player);
}

static void start(orr_scene *scene, orr__animation *animation, orr__clip *clip, bool playing) {
    orr__player *player = orr__animation_player(animation);
    clip->users++;
    orr__clip_drop(player->clip);
    player->clip = clip;
    int first = starts_at_end(clip->frames.direction) ? clip->frames.count - 1 : 0;
    jump(scene, animation, first, playing);
}

orr_node orr_animation_create(orr_node parent, const orr_animation_desc *desc) {
    orr_scene *scene = ORR_RESOLVE(parent).scene;
    orr__clip *clip =
        scene && ORR_CHECK_POINTER(desc) ? clip_for(scene, desc->clip, __func__) : NULL;
    if (!clip || !orr__check_fps(desc->fps, __func__) ||
        !ORR_CHECK_RANGE(desc->repeat, ORR_REPEAT_FOREVER, INT32_MAX)) {
        return (orr_node){0};
    }
    orr_node sprite =
        orr_sprite_create(parent, &(orr_sprite_desc){.anchor = desc->anchor, .node = desc->node});
    if (ORR_IS_NULL(sprite)) return sprite;
    orr__animation *animation = orr__animation_attach(orr__node_lookup(sprite));
    if (!animation) {
        orr_node_destroy(sprite);
        return (orr_node){0};
    }
    animation->repeat = desc->repeat;
    animation->ping_pong = desc->ping_pong;
    animation->destroy_at_end = desc->destroy_at_end;
    animation->on_frame = desc->on_frame;
    animation->on_loop = desc->on_loop;
    animation->on_complete = desc->on_complete;
    animation->user = desc->user;
    orr__player *player = orr__animation_player(animation);
    player->head.frame_time = desc->fps > 0 ? 1 / desc->fps : 0;
    player->heard = desc->on_frame || desc->on_loop || desc->on_complete || desc->destroy_at_end;
    start(scene, animation, clip, !desc->stopped);
    return sprite;
}

void orr_animation_set_clip(orr_node sprite, orr_clip clip) {
    orr__ref ref = orr__sprite_resolve(sprite, __func__);
    orr__clip *record = ref.scene ? clip_for(ref.scene, clip, __func__) : NULL;
    if (!record) return;
    orr__animation *animation = orr_node_data(sprite, &orr__animation_kind);
    if (!animation) animation = orr__animation_attach(ref);
    if (animation && orr__animation_player(animation)->clip != record) {
        start(ref.scene, animation, record, true);
    }
}

void orr_animation_play(orr_node sprite) {
    const orr__animation *animation = find(sprite, __func__);
    if (animation) orr__animation_player(animation)->playing = true;
}

void orr_animation_stop(orr_node sprite) {
    const orr__animation *animation = find(sprite, __func__);
    if (animation) orr__animation_player(animation)->playing = false;
}

static void go_to(orr_node sprite, int frame, bool playing, const char *caller) {
    orr__animation *animation = find(sprite, caller);
    if (!animation) return;
    const orr__player *player = orr__animation_player(animation);
    int count = player->clip->frames.count;
    if (count == 0) orr_error_report("%s: the sprite's clip was destroyed", caller);
    if (count == 0 || !orr__check_range(frame, 0, count - 1, caller, "frame")) return;

    orr_scene *scene = orr__handle_scene(sprite.index);
    bool moved = player->head.frame != frame;
    jump(scene, animation, frame, playing);
    if (!moved || !animation->on_frame) return;
    orr__scene_enter(scene);
    animation->on_frame(sprite, animation->user);
    orr__scene_leave(scene);
}

void orr_animation_goto_and_play(orr_node sprite, int frame) {
    go_to(sprite, frame, true, __func__);
}

void orr_animation_goto_and_stop(orr_node sprite, int frame) {
    go_to(sprite, frame, false, __func__);
}

int orr_animation_frame(orr_node sprite) {
    const orr__animation *animation = find(sprite, __func__);
    return animation ? orr__animation_player(animation)->head.frame : 0;
}

bool orr_animation_playing(orr_node sprite) {
    const orr__animation *animation = find(sprite, __func__);
    if (!animation) return false;
    const orr__player *player = orr__animation_player(animation);
    return player->playing && player->clip->frames.count > 0;
}

void orr_animation_set_speed(orr_node sprite, float speed) {
    const orr__animation *animation = find(sprite, __func__);
    if (animation && ORR_CHECK_FLOAT(speed)) orr__animation_player(animation)->speed = speed;
}

void orr_animation_set_repeat(orr_node sprite, int repeat) {
    orr__animation *animation = find(sprite, __func__);
    if (!animation || !ORR_CHECK_RANGE(repeat, ORR_REPEAT_FOREVER, INT32_MAX)) return;
    animation->repeat = repeat;
    reset_passes(animation);
}
