#include "workshop/card.h"

#include "look/widgets.h"

#include <math.h>

static const orr_vec2 CARD_SIZE = {240, 256}, WINDOW = {196, 112};
static const float CARD_PITCH = 248;

static const char *const NAMES[TEST_COUNT] = {"Bounding boxes", "Centre distance",
                                              "Three hull points", "Exact shapes", "Pixels"};

enum { MOST_CORNERS = 16 };

static void draw_shape(orr_node figures, const struct piece *piece, const orr_style *style) {
    orr_shape shape = piece->shape;
    if (shape.type == ORR_SHAPE_CIRCLE) {
        orr_graphics_circle(figures, orr_node_world_position(piece->node),
                            shape.radius * orr_node_scale(piece->node).x, style);
        return;
    }
    orr_vec2 corners[MOST_CORNERS] = {
        shape.a, {shape.b.x, shape.a.y}, shape.b, {shape.a.x, shape.b.y}};
    int count = shape.type == ORR_SHAPE_BOX ? 4 : shape.count;
    for (int i = 0; i < count; i++)
        corners[i] = orr_node_to_world(piece->node, shape.points ? shape.points[i] : corners[i]);
    orr_graphics_polygon(figures, corners, count, style);
}

static void draw_points(orr_node figures, const struct workshop *workshop, int piece, float pixel) {
    for (int i = 0; i < HULL_POINTS; i++) {
        bool inside = workshop_point_inside(workshop, i, piece);
        orr_graphics_circle(figures, orr_node_to_world(workshop->held.node, workshop->held.hull[i]),
                            4 * pixel,
                            &(orr_style){.fill = orr_rgb(inside ? DANGER : IVORY),
                                         .stroke = orr_rgb(NIGHT),
                                         .width = pixel});
    }
}

void draw_geometry(orr_node figures, const struct workshop *workshop, enum test test, float pixel) {
    struct verdict verdict = workshop->verdicts[test];
    const struct piece *held = &workshop->held, *fixed = &workshop->fixed[verdict.piece];
    uint32_t rgb = verdict.collision ? DANGER : CYAN;
    const orr_style line = {.stroke = orr_rgb(rgb), .width = 1.5f * pixel};
    const orr_style area = {
        .stroke = line.stroke, .width = line.width, .fill = orr_rgba(rgb, 0.1f)};
    orr_vec2 from = orr_node_world_position(held->node), to = orr_node_world_position(fixed->node);
    switch (test) {
    case TEST_BOXES:
        orr_graphics_rect(figures, orr_node_world_bounds(fixed->node), &area);
        orr_graphics_rect(figures, orr_node_world_bounds(held->node), &area);
        break;
    case TEST_DISTANCE:
        orr_graphics_circle(figures, to, workshop->threshold, &area);
        orr_graphics_line(figures, from, to, &line);
        orr_graphics_circle(figures, from, 3 * pixel, NULL);
        orr_graphics_circle(figures, to, 3 * pixel, NULL);
        break;
    case TEST_POINTS:
        draw_shape(figures, fixed, &area);
        draw_points(figures, workshop, verdict.piece, pixel);
        break;
    case TEST_SHAPES:
        draw_shape(figures, fixed, &area);
        draw_shape(figures, held, &area);
        break;
    default: break; // The pictures are the pixel test's geometry.
    }
}

void card_create(struct card *card, const struct art *art, orr_node parent, enum test test) {
    orr_vec2 at = {((float)test - (TEST_COUNT - 1) / 2.0f) * CARD_PITCH, 0};
    orr_node panel = panel_create(art, parent, at, CARD_SIZE);
    card->test = test;
    label_create(art, panel,
                 (struct label){
                     .text = NAMES[test], .at.y = -96, .size = 22, .rgb = BRASS, .heading = true});
    card->stage = orr_container_create(panel, &(orr_node_desc){.position.y = -18});
    for (int i = 0; i < 2; i++)
        card->copies[i] =
            art_sprite(art, card->stage, "dot",
                       (orr_node_desc){.transparency = test == TEST_PIXELS ? 0 : 0.6f});
    card->figures = orr_graphics_create(card->stage, NULL);
    card->verdict =
        label_create(art, panel, (struct label){.at.y = 64, .size = 27, .heading = true});
    orr_node_set_name(card->verdict, NAMES[test]);
    card->remark = label_create(art, panel, (struct label){.at.y = 95, .size = 18});
}

static orr_rect joined(orr_rect a, orr_rect b) {
    float x = fminf(a.x, b.x), y = fminf(a.y, b.y);
    return (orr_rect){x, y, fmaxf(a.x + a.width, b.x + b.width) - x,
                      fmaxf(a.y + a.height, b.y + b.height) - y};
}

static void copy_sprite(orr_node copy, orr_node sprite) {
    orr_sprite_set_image(copy, orr_sprite_image(sprite));
    orr_node_set_rotation(copy, orr_node_rotation(sprite));
    orr_node_set_scale(copy, orr_node_scale(sprite));
    orr_node_teleport(copy, orr_node_position(sprite));
}

/// Fits the pair into the card's window, and gives the scale.
static float frame_pair(const struct card *card, const struct workshop *workshop, orr_node fixed) {
    orr_rect seen =
        joined(orr_node_world_bounds(fixed), orr_node_world_bounds(workshop->held.node));
    if (card->test == TEST_DISTANCE) {
        orr_shape circle = orr_shape_circle(orr_node_position(fixed), workshop->threshold);
        seen = joined(seen, orr_shape_bounds(circle, orr_matrix_identity()));
    }
    float scale = fminf(WINDOW.x / seen.width, WINDOW.y / seen.height);
    orr_node_set_scale(card->stage, both(scale));
    orr_node_set_pivot(card->stage, (orr_vec2){seen.x + seen.width / 2, seen.y + seen.height / 2});
    orr_node_teleport(card->stage, orr_node_position(card->stage));
    return scale;
}

void card_update(const struct card *card, const struct workshop *workshop) {
    struct verdict verdict = workshop->verdicts[card->test];
    orr_node fixed = workshop->fixed[verdict.piece].node;
    copy_sprite(card->copies[0], fixed);
    copy_sprite(card->copies[1], workshop->held.node);
    orr_graphics_clear(card->figures);
    draw_geometry(card->figures, workshop, card->test, 1 / frame_pair(card, workshop, fixed));

    orr_text_set_string(card->verdict, verdict.collision ? "Collision" : "No collision");
    orr_node_set_tint(card->verdict, orr_rgb(verdict.collision ? DANGER : CYAN));
    bool wrong = verdict.collision != workshop->verdicts[TEST_PIXELS].collision;
    const char *remark = !wrong ? "Right" : verdict.collision ? "False alarm" : "Missed";
    orr_node_set_tint(card->remark, orr_rgb(wrong ? BRASS : MIST));
    if (card->test == TEST_DISTANCE)
        orr_text_printf(card->remark, "%s: %d %s %d", remark,
                        (int)orr_node_center_distance(workshop->held.node, fixed),
                        verdict.collision ? "<" : "≥", (int)roundf(workshop->threshold));
    else
        orr_text_set_string(card->remark, card->test == TEST_PIXELS ? "The judge" : remark);
}
