#include "voyage/path_view.h"

void path_view_create(struct path_view *view, const struct art *art, const struct voyage *voyage) {
    view->forecast = orr_container_create(voyage->node, &(orr_node_desc){.name = "forecast"});
    for (int i = 0; i < FORECAST_DOTS; i++)
        view->dots[i] = art_sprite(art, view->forecast, "dot", (orr_node_desc){.hidden = true});
    view->cross = orr_graphics_create(view->forecast, &(orr_node_desc){.hidden = true});
    const orr_style bold = {.width = 5, .cap = ORR_CAP_ROUND};
    orr_graphics_line(view->cross, (orr_vec2){-10, -10}, (orr_vec2){10, 10}, &bold);
    orr_graphics_line(view->cross, (orr_vec2){-10, 10}, (orr_vec2){10, -10}, &bold);
    view->wake = orr_emitter_create(voyage->ship, &(orr_emitter_desc){
                                                      .image = art_image(art, "glow"),
                                                      .rate = 60,
                                                      .life = {1.3f},
                                                      .scale = {0.36f},
                                                      .growth = -0.7f,
                                                      .color = orr_rgba(CYAN, 0.35f),
                                                      .end_color = orr_rgba(0x4060ff, 0),
                                                      .node = {.z = -3, .blend = ORR_BLEND_ADD},
                                                  });
}

void path_view_update(const struct path_view *view, const struct voyage *voyage) {
    const struct forecast *forecast = &voyage->forecast;
    orr_node_set_tint(view->forecast, orr_rgb(forecast->crash ? DANGER : CYAN));
    for (int i = 0; i < FORECAST_DOTS; i++) {
        int tick = (i + 1) * TICKS_PER_DOT - 1;
        orr_node_set_visible(view->dots[i], tick < forecast->count);
        if (tick >= forecast->count) continue;
        // A warning does not fade with distance.
        float far = forecast->crash ? 0 : (float)i / FORECAST_DOTS;
        orr_node_set_position(view->dots[i], forecast->points[tick]);
        orr_node_set_scale(view->dots[i], both(1.25f - 0.45f * far));
        orr_node_set_alpha(view->dots[i], 1 - 0.7f * far);
    }
    orr_node_set_visible(view->cross, forecast->crash);
    if (forecast->crash) orr_node_set_position(view->cross, forecast->points[forecast->count - 1]);
    orr_emitter_set_rate(view->wake, voyage->phase == VOYAGE_FLYING ? 60 : 0);
}
