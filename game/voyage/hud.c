#include "voyage/hud.h"

#include "look/widgets.h"

#include <math.h>

/// The arrows run along a rectangle this far inside the screen, clear of the rest of the HUD.
static const orr_borders ARROW_INSET = {.left = 44, .top = 150, .right = 44, .bottom = 84};
static const float RESULT_DELAY = 1.2f;
static const float ICON_PITCH = 46;

static orr_node add_arrow(const struct game *game, const char *name, const char *badge,
                          uint32_t rgb) {
    orr_node arrow = art_sprite(
        &game->art, game->hud, "arrow",
        (orr_node_desc){.name = name, .scale = both(1.3f), .tint = orr_rgb(rgb), .hidden = true});
    float scale = 28 / orr_image_size(art_image(&game->art, badge)).x;
    art_sprite(&game->art, arrow, badge, (orr_node_desc){.position.x = -30, .scale = both(scale)});
    return arrow;
}

void voyage_hud_create(struct voyage_hud *hud, const struct game *game,
                       const struct voyage *voyage) {
    const struct art *art = &game->art;
    for (int i = 0; i < voyage->machine.count; i++)
        if (voyage->machine.bodies[i].plan.role == ROLE_PLANET)
            hud->arrows[i] = add_arrow(game, "planet arrow", "icon-planet-dark", 0xffffff);
    hud->arrows[SUN] = add_arrow(game, "sun arrow", "icon-planet-lit", 0xffffff);
    hud->hound_arrow = add_arrow(game, "hound arrow", "hound/0", 0xff8c8c);

    scoreboard_create(&hud->board, art, game->hud, voyage->stage.name);
    hud->board.shown = game->outing.banked;
    orr_text_printf(hud->board.detail, "Stage %d of %d", game->outing.stage, STAGE_COUNT);
    notice_show(hud->board.notice, voyage->stage.hint, IVORY, 5.5f);
    hud->multiplier =
        label_create(art, hud->board.right,
                     (struct label){.at = {42 - SCORE_WIDTH, 34}, .size = 30, .rgb = CYAN});

    orr_node top = orr_graphics_create(pin_create(game->hud, (orr_vec2){0.5f, 0}), NULL);
    int count = voyage->stage.planet_count;
    float width = (float)count * ICON_PITCH + 28;
    plaque_draw(top, (orr_rect){-width / 2, -30, width, 94});
    for (int i = 0; i < count; i++) {
        orr_node place = orr_container_create(
            top,
            &(orr_node_desc){.position = {((float)i - (float)(count - 1) / 2) * ICON_PITCH, 32},
                             .scale = both(1.45f)});
        hud->icons[i] = art_sprite(art, place, "icon-planet-dark", (orr_node_desc){0});
    }
}

/// Shows the arrow, if it is wanted and its target is off the screen.
static void point_at(orr_node arrow, orr_node target, bool wanted) {
    orr_vec2 half = orr_vec2_scale(orr_scene_view_size(orr_node_scene(arrow)), 0.5f);
    orr_vec2 offset = orr_vec2_sub(orr_node_global_position(target), half);
    bool shown = wanted && (fabsf(offset.x) > half.x + 20 || fabsf(offset.y) > half.y + 20);
    orr_node_set_visible(arrow, shown);
    if (!shown) return;
    float beyond =
        fmaxf(fabsf(offset.x) / (half.x - (offset.x < 0 ? ARROW_INSET.left : ARROW_INSET.right)),
              fabsf(offset.y) / (half.y - (offset.y < 0 ? ARROW_INSET.top : ARROW_INSET.bottom)));
    orr_node_set_position(arrow, orr_vec2_add(half, orr_vec2_scale(offset, 1 / beyond)));
    orr_node_set_rotation(arrow, orr_vec2_angle(offset));
    orr_node_set_scale(arrow, both(orr_clamp(1.55f - orr_vec2_length(offset) / 3000, 0.85f, 1.4f)));
}

void voyage_hud_update(struct voyage_hud *hud, struct game *game, const struct voyage *voyage) {
    int score = game->outing.banked + voyage->score;
    scoreboard_update(&hud->board, score, game_note_score(game, score));
    if (voyage->multiplier != hud->shown_multiplier) {
        hud->shown_multiplier = voyage->multiplier;
        orr_text_printf(hud->multiplier, "×%d", voyage->multiplier);
        orr_node_set_visible(hud->multiplier, voyage->multiplier > 1);
        widget_pulse(hud->multiplier);
    }

    for (; hud->lit < voyage->stage.planet_count - voyage->machine.dark; hud->lit++) {
        orr_sprite_set_image(hud->icons[hud->lit], art_image(&game->art, "icon-planet-lit"));
        widget_pulse(hud->icons[hud->lit]);
    }
    for (int i = 0; i < voyage->machine.count; i++) {
        const struct body *body = &voyage->machine.bodies[i];
        if (!ORR_IS_NULL(hud->arrows[i]))
            point_at(hud->arrows[i], body->node, body->lit == (i == SUN));
    }
    point_at(hud->hound_arrow, voyage->hound.node, voyage->hound.awake);
}

/// Adds a line of the result, and gives the label for its figure.
static orr_node add_line(const struct art *art, orr_node panel, const char *name, float y) {
    struct label label = {
        .text = name, .at = {-150, y}, .size = 21, .rgb = MIST, .anchor = ORR_ANCHOR_LEFT};
    label_create(art, panel, label);
    return label_create(
        art, panel,
        (struct label){
            .at = {150, y + 2}, .size = 28, .heading = true, .anchor = ORR_ANCHOR_RIGHT});
}

void voyage_hud_show_result(const struct game *game, const struct voyage *voyage) {
    static const struct hint NEXT[] = {{"Next stage", {ORR_KEY_ENTER}, "A"}, {0}};
    static const struct hint FINISH[] = {{"Finish", {ORR_KEY_ENTER}, "A"}, {0}};
    const struct art *art = &game->art;
    bool last = game->outing.stage == STAGE_COUNT;
    for (int i = 0; i < orr_node_child_count(game->hud); i++)
        orr_tween_alpha(orr_node_child(game->hud, i), 0, 0.4f, NULL);

    orr_node panel = panel_create(art, pin_create(game->hud, both(0.5f)),
                                  (orr_vec2){-RESULT_SHIFT, 0}, (orr_vec2){400, 440});
    orr_node_set_name(panel, "result");
    orr_node_set_alpha(panel, 0);
    orr_tween_alpha(panel, 1, 0.6f, &(orr_tween_desc){.delay = RESULT_DELAY});
    label_create(art, panel,
                 (struct label){.text = last ? "The sky is wound" : voyage->stage.name,
                                .at.y = -160,
                                .size = 36,
                                .rgb = BRASS,
                                .heading = true});
    label_create(art, panel,
                 (struct label){.text = last ? "Thank you for flying." : "The machine turns again.",
                                .at.y = -122,
                                .size = 19});
    art_sprite(art, panel, "divider", (orr_node_desc){.position.y = -92});
    int seconds = (int)voyage->seconds;
    orr_text_printf(add_line(art, panel, "Time", -54), "%d:%02d", seconds / 60, seconds % 60);
    orr_text_printf(add_line(art, panel, "Crashes", -16), "%d", voyage->crashes);
    orr_text_printf(add_line(art, panel, "Time bonus", 22), "%d", voyage->time_bonus);
    orr_text_printf(add_line(art, panel, "This stage", 60), "%d", voyage->score);
    orr_node total = add_line(art, panel, "Voyage", 98);
    orr_text_printf(total, "%d", game->outing.banked + voyage->score);
    orr_node_set_tint(total, orr_rgb(CYAN));
    hints_create(art, orr_container_create(panel, &(orr_node_desc){.position.y = 162}),
                 last ? FINISH : NEXT, false);
}
