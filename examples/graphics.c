// Vector figures: most are made once, and the gauge is redrawn every tick.
#include <orrery.h>

static orr_node gauge;

static void start(orr_app *app) {
    orr_node figures = orr_graphics_create(orr_app_world(app), NULL);
    orr_style brass = {.fill = orr_rgb(0x3A3060), .stroke = orr_rgb(0xE0B050), .width = 6};
    orr_graphics_rounded_rect(figures, (orr_rect){80, 90, 280, 200}, 30, &brass);
    orr_graphics_ellipse(figures, (orr_vec2){570, 190}, (orr_vec2){140, 100}, &brass);

    orr_vec2 star[10];
    for (int i = 0; i < 10; i++) {
        orr_vec2 ray = orr_vec2_polar(ORR_TAU * ((float)i / 10 - 0.25f), i % 2 ? 50 : 120);
        star[i] = orr_vec2_add((orr_vec2){880, 200}, ray);
    }
    orr_graphics_polygon(figures, star, 10, &brass);

    for (int i = 0; i < 3; i++) {
        float x = 100 + 240 * (float)i;
        orr_vec2 zigzag[] = {{x, 600}, {x + 50, 430}, {x + 110, 580}, {x + 160, 430}};
        orr_style pen = {.stroke = orr_rgba(0x60E0FF, 0.6f),
                         .width = 30,
                         .join = (orr_join)i,
                         .cap = (orr_cap)i};
        orr_graphics_polyline(figures, zigzag, 4, &pen);
    }
    orr_graphics_curve(figures, (orr_vec2[]){{850, 600}, {1000, 250}, {1050, 800}, {1200, 430}}, 4,
                       NULL);
    gauge = orr_graphics_create(orr_app_world(app), &(orr_node_desc){.position = {1130, 190}});
}

static void tick(orr_app *app, float dt) {
    (void)dt;
    float sweep = ORR_TAU * (float)(orr_app_ticks(app) % 120) / 120;
    orr_style pen = {.stroke = orr_rgb(0x80FF90), .width = 16, .cap = ORR_CAP_ROUND};
    orr_graphics_clear(gauge);
    orr_graphics_arc(gauge, (orr_vec2){0, 0}, 70, -ORR_PI / 2, sweep - ORR_PI / 2, &pen);
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Graphics", .start = start, .tick = tick});
}
