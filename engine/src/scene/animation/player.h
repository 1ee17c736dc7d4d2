// Animated sprites. What every tick reads lies in one dense array of players, and the rest in
// each node's data.
#ifndef ORR_SCENE_ANIMATION_PLAYER_H
#define ORR_SCENE_ANIMATION_PLAYER_H

#include "scene/animation/playhead.h"

#include <orrery/animation.h>

typedef struct orr__player {
    orr__playhead head;
    orr__clip *clip; ///< NULL once the sprite is gone.
    uint32_t slot;
    float speed;
    bool playing;
    bool heard; ///< It has a callback or `destroy_at_end`.
} orr__player;

/// In the order of making, which is the order of events. Players move when one is added.
typedef struct orr__players {
    ORR_ARRAY(orr__player) all;
    uint32_t holes;
} orr__players;

typedef struct orr__animation {
    orr__players *players;
    uint32_t index;
    uint32_t jumps; ///< Rises when the game moves the playhead, which voids the events to come.
    int repeat;     ///< As the game gave it.
    bool ping_pong, destroy_at_end;
    orr_node_fn *on_frame, *on_loop, *on_complete;
    void *user;
} orr__animation;

extern const orr_kind orr__animation_kind;

static inline orr__player *orr__animation_player(const orr__animation *animation) {
    return &animation->players->all.items[animation->index];
}

/// Gives a sprite a player with no clip, which the caller must then set; NULL on failure.
orr__animation *orr__animation_attach(orr__ref sprite);

/// Makes the sprite show the frame that the playhead is on.
void orr__player_show(orr_scene *scene, const orr__player *player);

#endif
