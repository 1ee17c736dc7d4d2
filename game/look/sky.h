// The indigo sky: a nebula and stars at many depths, which slide at a share of the camera's pace.
#ifndef GAME_SKY_H
#define GAME_SKY_H

#include "look/art.h"

/// Adds the sky behind the world container. It keeps itself in step with the view.
orr_node sky_create(const struct art *art, orr_node root);

#endif
