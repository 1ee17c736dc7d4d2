#include "workshop/piece.h"

#define POLYGON(corners)                                                                           \
    { .type = ORR_SHAPE_POLYGON, .points = (corners), .count = sizeof(corners) / sizeof *(corners) }

static const orr_vec2 SHIP[] = {
    {25.5f, 0},   {12, 5.5f}, {-3, 8},       {-11, 16.5f},  {-22.5f, 21}, {-18, 7},   {-23.5f, 4},
    {-23.5f, -4}, {-18, -7},  {-22.5f, -21}, {-11, -16.5f}, {-3, -8},     {12, -5.5f}};
static const orr_vec2 ROCK[] = {{-59, -15}, {-42, -48}, {-7, -57}, {31, -49}, {56, -26},
                                {22, -15},  {10, 3},    {29, 18},  {59, 22},  {42, 50},
                                {3, 58},    {-22, 42},  {-50, 35}};

static const struct plan {
    const char *frame;
    orr_shape shape;
    orr_vec2 hull[HULL_POINTS];
    float scale, rotation;
    orr_vec2 position;
} PLANS[] = {
    [PIECE_SHIP] = {"ship",
                    POLYGON(SHIP),
                    {{25.5f, 0}, {-22.5f, 21}, {-22.5f, -21}},
                    .scale = 1.7f},
    [PIECE_MOON] = {"moon-ivory",
                    {.type = ORR_SHAPE_CIRCLE, .radius = 24},
                    {{24, 0}, {-12, 20.8f}, {-12, -20.8f}},
                    .scale = 1.6f},
    [PIECE_STONE] = {"rock", POLYGON(ROCK), {{59, 22}, {-50, 35}, {-7, -57}}, .scale = 0.7f},
    [PIECE_BOX] = {"panel",
                   {.type = ORR_SHAPE_BOX, .a = {-48, -48}, .b = {48, 48}},
                   .scale = 1.5f,
                   .position = {-400, -125}},
    [PIECE_BAR] = {"bar",
                   {.type = ORR_SHAPE_BOX, .a = {-149.5f, -5.5f}, .b = {149.5f, 5.5f}},
                   .scale = 1.25f,
                   .rotation = -0.55f,
                   .position = {-10, -125}},
    [PIECE_ROCK] = {"rock", POLYGON(ROCK), .scale = 2, .rotation = 3.3f, .position = {400, -125}},
};

struct piece piece_create(orr_node parent, orr_atlas atlas, enum piece_id id) {
    const struct plan *plan = &PLANS[id];
    struct piece piece = {
        .shape = plan->shape,
        .hull = {plan->hull[0], plan->hull[1], plan->hull[2]},
        .scale = plan->scale,
    };
    piece.node = orr_sprite_create(parent, &(orr_sprite_desc){
                                               .image = orr_atlas_image(atlas, plan->frame),
                                               .node = {.position = plan->position,
                                                        .rotation = plan->rotation,
                                                        .scale = {plan->scale, plan->scale}},
                                           });
    orr_collider_create(piece.node, &(orr_collider_desc){.shape = plan->shape});
    return piece;
}
