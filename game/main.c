// Wind the Sky, the engine's demo. docs/game.md says how it is laid out.
#include "game.h"

int main(int argc, char **argv) {
    struct game game;
    orr_app_desc desc = game_describe(&game);
    return orr_run(argc, argv, &desc);
}
