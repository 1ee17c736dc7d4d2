// The things on the Workshop's bench: a sprite, and a collider that traces it.
#ifndef GAME_PIECE_H
#define GAME_PIECE_H

#include <orrery.h>

enum { HULL_POINTS = 3 };

enum piece_id { PIECE_SHIP, PIECE_MOON, PIECE_STONE, PIECE_BOX, PIECE_BAR, PIECE_ROCK };

/// The first three are for holding, and the rest are fixed to the bench.
enum { HELD_PIECES = PIECE_BOX, FIXED_PIECES = 3 };

struct piece {
    orr_node node;
    orr_shape shape;            ///< In the node's own space, as is the next.
    orr_vec2 hull[HULL_POINTS]; ///< Three points that stand for the whole in the cheap test.
    float scale;                ///< Its natural one.
};

struct piece piece_create(orr_node parent, orr_atlas atlas, enum piece_id id);

#endif
