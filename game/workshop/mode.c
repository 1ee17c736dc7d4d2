// The Workshop as it is played: the bench above, and the five cards below.
#include "game.h"
#include "look/widgets.h"
#include "workshop/card.h"

#include <math.h>

static const orr_rect BENCH = {-616, -288, 1232, 322};

struct play {
    struct workshop *workshop;
    struct card cards[TEST_COUNT];
    orr_node figures;
    int pilot_ticks;
};

static const orr_kind play_kind = {.name = "workshop play", .size = sizeof(struct play)};

static void show(const struct play *play) {
    orr_graphics_clear(play->figures);
    for (int test = 0; test < TEST_COUNT; test++) {
        card_update(&play->cards[test], play->workshop);
        if (test < TEST_SHAPES) draw_geometry(play->figures, play->workshop, (enum test)test, 1);
    }
}

static void tick(void *state, struct controls controls, float dt) {
    struct play *play = state;
    workshop_tick(play->workshop, controls, dt);
    show(play);
}

/// Wanders over the three pieces with the mouse, spins now and then, and tries each shape.
static struct controls pilot(void *state) {
    struct play *play = state;
    int ticks = play->pilot_ticks++;
    float seconds = (float)ticks * ORR_TICK;
    return (struct controls){
        .pointer = {orr_vec2_polar(seconds * 0.3f - 0.25f, 470).y,
                    -128 - orr_vec2_polar(seconds * 0.8f, 80).x},
        .spin = ticks % 240 > 200 ? 1 : 0,
        .swap = ticks % 900 == 899,
    };
}

static void draw_bench(orr_node parent) {
    enum { SQUARE = 46 };
    orr_node bench = orr_graphics_create(parent, &(orr_node_desc){.z = -1});
    orr_graphics_rounded_rect(bench, BENCH, 10,
                              &(orr_style){.fill = orr_rgba(0x1c2260, 0.8f),
                                           .stroke = orr_rgba(BRASS, 0.6f),
                                           .width = 2});
    const orr_style rule = {.stroke = orr_rgba(MIST, 0.1f)};
    for (int i = 18; i < (int)BENCH.width; i += SQUARE) {
        float x = BENCH.x + (float)i;
        orr_graphics_line(bench, (orr_vec2){x, BENCH.y}, (orr_vec2){x, BENCH.y + BENCH.height},
                          &rule);
    }
    for (int i = SQUARE / 2; i < (int)BENCH.height; i += SQUARE) {
        float y = BENCH.y + (float)i;
        orr_graphics_line(bench, (orr_vec2){BENCH.x, y}, (orr_vec2){BENCH.x + BENCH.width, y},
                          &rule);
    }
}

static void *start(struct game *game) {
    const struct art *art = &game->art;
    orr_node node = orr_container_create(orr_app_world(game->app), NULL);
    struct play *play = orr_node_add_data(node, &play_kind, NULL);
    if (!play) return NULL;
    // The cards are in the world, under the held shape, which is the only cursor that there is.
    orr_node cards = orr_container_create(node, &(orr_node_desc){.position.y = 172});
    for (int test = 0; test < TEST_COUNT; test++)
        card_create(&play->cards[test], art, cards, (enum test)test);
    draw_bench(node);

    label_create(art, node,
                 (struct label){.text = "The Workshop",
                                .at = {BENCH.x + 4, BENCH.y - 34},
                                .size = 32,
                                .rgb = BRASS,
                                .heading = true,
                                .anchor = ORR_ANCHOR_LEFT});
    label_create(
        art, node,
        (struct label){
            .text = "Move the shape with the mouse. The wheel spins it; with Shift, it scales.",
            .at = {-BENCH.x - 4, BENCH.y - 35},
            .size = 19,
            .rgb = MIST,
            .anchor = ORR_ANCHOR_RIGHT});

    play->workshop = workshop_create(node, art->atlas, orr_pointer_world_position(game->app));
    if (!play->workshop) return NULL;
    play->figures = orr_graphics_create(node, &(orr_node_desc){.transparency = 0.25f});
    show(play);
    audio_set_voices(&game->audio, 2);
    return play;
}

static const struct hint HINTS[] = {
    {"Spin", {ORR_KEY_Q, ORR_KEY_E}, "Bumpers"},    {"Scale", {ORR_KEY_Z, ORR_KEY_X}, "Triggers"},
    {"Threshold", {ORR_KEY_C, ORR_KEY_V}, "B / Y"}, {"Swap", {ORR_KEY_SPACE}, "X"},
    {"Pause", {ORR_KEY_ESCAPE}, "Start"},           {0},
};

const struct mode workshop_mode = {.name = "workshop",
                                   .hints = HINTS,
                                   .hides_cursor = true,
                                   .hides_sky = true,
                                   .start = start,
                                   .tick = tick,
                                   .pilot = pilot};
