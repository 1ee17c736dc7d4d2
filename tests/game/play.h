// What the demo's tests share.
#ifndef TESTS_GAME_PLAY_H
#define TESTS_GAME_PLAY_H

#include "game.h"
#include "support/picture.h"
#include "voyage/voyage.h"

/// The whole game at its title, with saves in the test's own folder. It lasts for the test.
struct game *open_game(orr_output output);

/// The same with no graphics, one tick into a mode.
struct game *open_mode(enum mode_id mode);

/// Goes to a mode or a stage, and runs its first tick.
void enter(struct game *game, enum mode_id mode, int stage);

void run_ticks(const struct game *game, int ticks);

/// Presses a key for a tick, and lets it go for another.
void tap(const struct game *game, orr_key key);

/// Holds a key for some ticks. It is up in the next.
void hold(const struct game *game, orr_key key, int ticks);

/// Moves the mouse to the node with this name, and clicks.
void click(const struct game *game, const char *name);

/// The node with this name, which must exist.
orr_node find(const struct game *game, const char *name);

/// The data of the first node of a kind, or NULL.
void *first_of(const struct game *game, const orr_kind *kind);

/// The name of the menu that is open, or "".
const char *menu_name(const struct game *game);

/// A weightless sun far from one planet, which is 200 across, pulls with 200 and lies at (3000, 0).
struct stage plain_stage(void);

/// Runs the rules alone, in the test's scene.
struct voyage *open_voyage(const struct stage *stage);
void fly(struct voyage *voyage, struct controls controls, int ticks);

/// Puts the ship at an offset from the first planet.
void put_ship(struct voyage *voyage, orr_vec2 offset, orr_vec2 velocity);

#endif
