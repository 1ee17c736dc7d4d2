#include "api/values.h"

#include <limits.h>

static float spoiled_number(float least, float most, fault negative) {
    static const float bad[] = {NAN, INFINITY, -INFINITY, 3e38f, 1e9f, 1e-40f, 0, -3e38f, -1};
    float usual = orr_random_float(&bed.random, least, most);
    int variant = SPOIL(NOT_FINITE, NOT_FINITE, NOT_FINITE, ODD, ODD, ODD, ODD, negative, negative);
    return variant < 0 ? usual : bad[variant];
}

float number(float least, float most) {
    return spoiled_number(least, most, ODD);
}

float amount(float most) {
    return spoiled_number(most / 16, most, OUT_OF_RANGE);
}

orr_vec2 point(void) {
    return (orr_vec2){number(-4, 24), number(-4, 24)};
}

orr_vec2 stretch(void) {
    return (orr_vec2){number(0.5f, 2), number(0.5f, 2)};
}

orr_rect rectangle(void) {
    return (orr_rect){number(-20, 0), number(-20, 0), number(8, 60), number(8, 60)};
}

orr_matrix matrix(void) {
    return (orr_matrix){number(1, 2), 0, number(0, 1), 1, number(0, 9), 0};
}

const orr_vec2 *points(void) {
    static orr_vec2 lists[2][FEW]; // A call takes up to two.
    static int turn;
    orr_vec2 *corners = lists[turn ^= 1];
    corners[1].x = corners[3].y = 20;
    corners[2] = (orr_vec2){number(5, 20), number(5, 20)};
    return REQUIRED(corners);
}

int whole(int least, int most) {
    static const int bad[] = {INT_MIN, INT_MAX, -1, 0, 1 << 24};
    int usual = orr_random_int(&bed.random, least, most);
    int variant = SPOIL(ODD, ODD, ODD, ODD, ODD);
    return variant < 0 ? usual : bad[variant];
}

int choice(int count) {
    const int bad[] = {INT_MIN, INT_MAX, -1, count + 1000};
    int usual = orr_random_int(&bed.random, 0, count - 1);
    int variant = SPOIL(OUT_OF_RANGE, OUT_OF_RANGE, OUT_OF_RANGE, OUT_OF_RANGE, ODD);
    return variant < 0 ? usual : variant < 4 ? bad[variant] : count;
}

unsigned option(int count) {
    return (unsigned)choice(count);
}

int length(void) {
    static const int bad[] = {INT_MIN, -1, 0, 1};
    int variant = SPOIL(OUT_OF_RANGE, OUT_OF_RANGE, ODD, ODD);
    return variant < 0 ? FEW : bad[variant];
}

orr_area area(void) {
    return (orr_area){choice(2), choice(2), whole(1, 2), whole(1, 2)};
}

bool flag(void) {
    return orr_random_bits(&bed.random) & 1;
}

orr_color color(void) {
    return SPOIL(ODD) < 0 ? orr_rgb(orr_random_bits(&bed.random)) : (orr_color){0};
}

static const char *spoiled_text(const char *usual, fault missing) {
    static char long_text[3000];
    memset(long_text, 'x', sizeof long_text - 1);
    const char *const bad[] = {NULL, "", "%s%n", "\xFF\xC0\n\xE2", long_text};
    int variant = SPOIL(missing, ODD, ODD, ODD, ODD);
    return variant < 0 ? usual : bad[variant];
}

const char *text(const char *usual) {
    return spoiled_text(usual, NULL_POINTER);
}

const char *maybe_text(const char *usual) {
    return spoiled_text(usual, ODD);
}

const char *file(const char *path) {
    static const char *const bad[] = {NULL, "", DATA, DATA "%s%n/missing"};
    int variant = SPOIL(NULL_POINTER, BAD_FILE, BAD_FILE, BAD_FILE);
    return variant < 0 ? path : bad[variant];
}

orr_node_desc node_desc(void) {
    return (orr_node_desc){
        .name = maybe_text("thing"),
        .position = {number(0, 24), 8},
        .rotation = number(-1, 1),
        .scale = {1, number(0.5f, 2)},
        .skew = {number(0, 0), 0},
        .pivot = {0, number(0, 0)},
        .transparency = number(0, 0),
        .z = number(0, 0),
        .blend = option(2),
    };
}

void on_node(orr_node node, void *user) {
    (void)user;
    assert_true(orr_node_alive(node));
    if (bed.react) bed.react(node);
}
