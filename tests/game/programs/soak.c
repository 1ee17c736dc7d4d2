// game.soak SECONDS [SEED] plays the game with random input and no graphics, a mode or a stage at
// a time. It fails if anything reports an error, or if nodes or memory pile up.
#include "game.h"
#include "voyage/stage.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROUND_SECONDS = 20, MOST_NODES = 1000 };
/// Every stage, the other modes, and the title.
enum { ROUNDS_IN_A_TOUR = STAGE_COUNT + MODE_COUNT };

/// What pools and caches may add after the first tour, as they meet busier moments.
static const size_t SLACK = (size_t)512 * 1024;

static size_t bytes_held;
static int errors;

static void *count_bytes(void *block, size_t size, void *user) {
    (void)user;
    union header {
        size_t size;
        max_align_t alignment;
    } *header = block ? (union header *)block - 1 : NULL;
    size_t before = header ? header->size : 0;
    if (size == 0) {
        bytes_held -= before;
        free(header);
        return NULL;
    }
    union header *moved = realloc(header, sizeof *header + size);
    if (!moved) return NULL;
    bytes_held += size - before;
    moved->size = size;
    return moved + 1;
}

static void count_error(const char *message, void *user) {
    (void)user;
    if (errors++ < 10) fprintf(stderr, "error: %s\n", message);
}

/// Mostly the keys that fly, with any other key, button or stick now and then.
static void mash(orr_app *app, orr_random *random) {
    static const orr_key FLYING[] = {ORR_KEY_LEFT, ORR_KEY_RIGHT, ORR_KEY_UP, ORR_KEY_DOWN,
                                     ORR_KEY_SPACE};
    int roll = orr_random_int(random, 0, 99);
    bool down = orr_random_int(random, 0, 1);
    orr_key any = (orr_key)orr_random_int(random, ORR_KEY_A, ORR_KEY_COUNT - 1);
    if (roll < 12) {
        orr_key_inject(app, FLYING[orr_random_int(random, 0, 4)], down);
    } else if (roll < 24 && any >= ORR_PAD_A) {
        orr_pad_inject(app, 0, any, down ? orr_random_float(random, 0, 1) : 0);
    } else if (roll < 24 && any != ORR_KEY_F12) {
        orr_key_inject(app, any, down);
    } else if (roll >= 96) {
        float x = orr_random_float(random, -100, 1400);
        orr_pointer_inject(app, (orr_vec2){x, orr_random_float(random, -100, 800)});
        orr_key_inject(app, ORR_MOUSE_LEFT, roll == 99 && down);
        orr_pointer_inject_wheel(app, (orr_vec2){0, (float)orr_random_int(random, -2, 2)});
    }
}

static void go_to_round(struct game *game, int round) {
    int place = round % ROUNDS_IN_A_TOUR;
    if (place < STAGE_COUNT)
        game_go(game, (struct outing){.stage = place + 1});
    else if (place < ROUNDS_IN_A_TOUR - 1)
        game_go(game, (struct outing){.mode = (enum mode_id)(place - STAGE_COUNT + 1)});
    else
        game_go_to_title(game);
}

/// Gives the most nodes that were alive at once.
static int play_round(struct game *game, int round, orr_random *random) {
    int most = 0;
    go_to_round(game, round);
    for (int tick = 0; tick < ROUND_SECONDS * 60; tick++) {
        mash(game->app, random);
        orr_app_tick(game->app);
        int nodes = orr_scene_node_count(orr_app_scene(game->app));
        if (nodes > most) most = nodes;
    }
    return most;
}

/// The nodes of a fresh Workshop, which are always as many unless some were left behind.
static int nodes_at_rest(struct game *game) {
    for (int key = ORR_KEY_A; key < ORR_KEY_COUNT; key++) {
        if (key < ORR_PAD_A) orr_key_inject(game->app, (orr_key)key, false);
        if (key >= ORR_PAD_A) orr_pad_inject(game->app, 0, (orr_key)key, 0);
    }
    // Letting go of the mouse may click a button, which has its own idea of where to go.
    orr_app_tick(game->app);
    game_go(game, (struct outing){.mode = MODE_WORKSHOP});
    orr_app_tick(game->app);
    return orr_scene_node_count(orr_app_scene(game->app));
}

int main(int argc, char **argv) {
    long rounds = argc > 1 ? strtol(argv[1], NULL, 10) / ROUND_SECONDS : 0;
    if (rounds <= ROUNDS_IN_A_TOUR) {
        fprintf(stderr, "Usage: %s SECONDS [SEED], for at least %d seconds\n", argv[0],
                (ROUNDS_IN_A_TOUR + 1) * ROUND_SECONDS);
        return 2;
    }
    orr_random random = {argc > 2 ? strtoull(argv[2], NULL, 10) : 1};
    orr_allocator_set(count_bytes, NULL);
    orr_error_set_handler(count_error, NULL);
    struct game game;
    orr_app_desc desc = game_describe(&game);
    desc.output = ORR_OUTPUT_NONE;

    desc.seed = random.state;
    orr_app *app = orr_app_create(&desc);
    if (!app) return 1;
    orr_pad_inject_connected(app, 0, true);

    int resting = nodes_at_rest(&game), most = 0;
    size_t warm = 0;
    for (int round = 0; round < rounds; round++) {
        int nodes = play_round(&game, round, &random);
        if (nodes > most) most = nodes;
        if (nodes_at_rest(&game) != resting) orr_error_report("round %d left nodes behind", round);
        if (round == ROUNDS_IN_A_TOUR - 1) warm = bytes_held;
    }
    printf("%ld s: at most %d nodes; %zu bytes after the first tour, and %zu at the end\n",
           rounds * ROUND_SECONDS, most, warm, bytes_held);
    if (most > MOST_NODES) orr_error_report("nodes piled up");
    if (bytes_held > warm + SLACK) orr_error_report("memory grew");
    orr_app_destroy(app);
    if (bytes_held > 0) orr_error_report("%zu bytes were never freed", bytes_held);
    return errors > 0;
}
