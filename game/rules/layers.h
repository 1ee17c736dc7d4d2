// The collision layers of all modes.
#ifndef GAME_LAYERS_H
#define GAME_LAYERS_H

#define LAYER_SHIP 1u
#define LAYER_SHOT 2u
#define LAYER_BODY 4u   ///< The sun, planets and moons.
#define LAYER_DEBRIS 8u ///< Rocks and gears, which shots break.
#define LAYER_HOUND 16u

#endif
