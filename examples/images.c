// Images from a file, from an atlas, from a grid, and from pixels that change.
#include <math.h>
#include <orrery.h>

enum { SIDE = 48, CELLS = 16 };

static orr_image ripples;

static void show(orr_app *app, orr_image image, orr_vec2 position, float scale) {
    orr_sprite_create(orr_app_world(app),
                      &(orr_sprite_desc){.image = image,
                                         .node = {.position = position, .scale = {scale, scale}}});
}

static void start(orr_app *app) {
    orr_scene *scene = orr_app_scene(app);
    show(app, orr_image_load(app, "ship.png"), (orr_vec2){150, 360}, 1);

    // The atlas has a scale of 2, so this frame of 400 pixels measures 200.
    orr_image planet = orr_atlas_image(orr_atlas_load(app, "art.json"), "planet-ocean-lit");
    show(app, planet, (orr_vec2){400, 360}, 1);

    orr_image cells[CELLS];
    orr_image_cut_grid(planet, &(orr_grid_desc){.width = 100, .height = 100}, cells, CELLS);
    for (int i = 0; i < CELLS; i++) {
        int row = i / 4;
        show(app, cells[i], (orr_vec2){630 + 60 * (float)(i % 4), 270 + 60 * (float)row}, 1);
    }

    ripples = orr_image_open(
        scene, &(orr_image_desc){.width = SIDE, .height = SIDE, .filter = ORR_FILTER_NEAREST});
    show(app, ripples, (orr_vec2){1060, 360}, 5);
}

static void tick(orr_app *app, float dt) {
    float time = (float)orr_app_ticks(app) * dt;
    uint8_t pixels[SIDE][SIDE][4];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            float distance = hypotf((float)x - SIDE / 2.0f, (float)y - SIDE / 2.0f);
            float wave = sinf(distance * 0.7f - time * 4);
            pixels[y][x][0] = 30;
            pixels[y][x][1] = (uint8_t)(140 + 60 * wave);
            pixels[y][x][2] = (uint8_t)(200 + 50 * wave);
            pixels[y][x][3] = 255;
        }
    }
    orr_image_write(ripples, (orr_area){0, 0, SIDE, SIDE}, pixels);
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Images", .start = start, .tick = tick});
}
