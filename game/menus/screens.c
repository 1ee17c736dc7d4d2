#include "menus/screens.h"

#include "look/widgets.h"
#include "voyage/stage.h"

#include <stdio.h>

enum { Z_MENU = 2 };

/// Longer than any screen.
static const float ENDLESS = 16000;

/// Starts a screen, and gives the container for its contents.
static orr_node open_screen(struct game *game, const char *name) {
    if (orr_node_alive(game->menu)) orr_node_destroy(game->menu);
    game->menu =
        orr_container_create(orr_app_root(game->app), &(orr_node_desc){.name = name, .z = Z_MENU});
    bool on_title = game->outing.attract;
    if (on_title)
        orr_sprite_create(pin_create(game->menu, (orr_vec2){0, 0.5f}),
                          &(orr_sprite_desc){.image = game->art.veil,
                                             .anchor = ORR_ANCHOR_LEFT,
                                             .node.scale = {13, ENDLESS}});
    orr_node centre = pin_create(game->menu, both(0.5f));
    if (!on_title)
        orr_graphics_rect(orr_graphics_create(centre, NULL),
                          (orr_rect){-ENDLESS / 2, -ENDLESS / 2, ENDLESS, ENDLESS},
                          &(orr_style){.fill = orr_rgba(NIGHT, 0.6f)});
    return orr_container_create(centre,
                                &(orr_node_desc){.position.x = on_title ? -TITLE_SHIFT : 0});
}

/// A menu in a panel, under a heading.
static void open_dialog(struct game *game, const char *heading, struct menu_desc *desc) {
    int count = 0;
    while (desc->items[count].label) count++;
    orr_vec2 size = {desc->width + 70, (float)(count * MENU_ROW) + 140};
    orr_node panel = panel_create(&game->art, open_screen(game, heading), (orr_vec2){0, 0}, size);
    float top = -size.y / 2;
    label_create(&game->art, panel,
                 (struct label){.text = heading, .at.y = top + 54, .size = 40, .heading = true});
    art_sprite(&game->art, panel, "divider", (orr_node_desc){.position.y = top + 88});
    desc->at.y = top + 130;
    menu_create(game, panel, desc);
}

static void go_back(struct game *game, int unused) {
    (void)unused;
    if (game->outing.attract)
        screen_title(game);
    else
        screen_pause(game);
}

static void open_settings(struct game *game, int unused) {
    (void)unused;
    struct settings *settings = &game->settings;
    struct menu_desc desc = {
        .items = {{.label = "Effects", .level = &settings->effects},
                  {.label = "Music", .level = &settings->music},
                  {.label = "Fullscreen", .flag = &settings->fullscreen},
                  {.label = "Screen shake", .flag = &settings->shake},
                  {.label = "Back", .choose = go_back}},
        .width = 420,
        .cancel = go_back,
    };
    open_dialog(game, "Settings", &desc);
}

static void play_stage(struct game *game, int stage) {
    game_go(game, (struct outing){.mode = MODE_VOYAGE, .stage = stage});
}

static void play_mode(struct game *game, int mode) {
    game_go(game, (struct outing){.mode = (enum mode_id)mode, .stage = game->settings.stage});
}

static void open_stages(struct game *game, int unused) {
    (void)unused;
    struct menu_desc desc = {.width = 380, .focus = game->settings.stage - 1, .cancel = go_back};
    struct stage stage;
    char names[STAGE_COUNT][sizeof stage.name];
    for (int i = 0; i < STAGE_COUNT; i++) {
        bool loaded = stage_load_number(&stage, i + 1);
        snprintf(names[i], sizeof names[i], "%s", loaded ? stage.name : "(unreadable)");
        desc.items[i] = (struct menu_item){
            .label = names[i], .choose = loaded ? play_stage : NULL, .value = i + 1};
    }
    desc.items[STAGE_COUNT] = (struct menu_item){.label = "Back", .choose = go_back};
    open_dialog(game, "Stages", &desc);
}

static void quit(struct game *game, int unused) {
    (void)unused;
    orr_app_quit(game->app);
}

static struct menu_item mode_item(const struct game *game, enum mode_id mode, const char *label,
                                  const char *about) {
    struct menu_item item = {.label = label, .choose = play_mode, .value = (int)mode};
    int best = game->settings.best[mode];
    if (best > 0)
        snprintf(item.note, sizeof item.note, "%s\nBest score: %d", about, best);
    else
        snprintf(item.note, sizeof item.note, "%s", about);
    return item;
}

void screen_title(struct game *game) {
    orr_node column = open_screen(game, "Title");
    orr_sprite_create(column, &(orr_sprite_desc){
                                  .image = game->art.logo,
                                  .node = {.position = {0, -222}, .scale = both(0.82f)},
                              });
    bool begun = game->settings.stage > 1;
    struct menu_desc desc = {
        .items = {mode_item(game, MODE_VOYAGE, begun ? "Continue the Voyage" : "Begin the Voyage",
                            "The orrery has stopped. Press Enter to fly."),
                  {"Stages", open_stages, .note = "Fly any stage of the Voyage."},
                  mode_item(game, MODE_BELT, "The Belt", "Break the rocks, wave after wave."),
                  mode_item(game, MODE_SHAFT, "The Shaft", "Climb through the falling gears."),
                  mode_item(game, MODE_WORKSHOP, "The Workshop",
                            "See where cheap collision tests go wrong."),
                  {"Settings", open_settings, .note = "Volume, fullscreen and shake."},
                  {"Quit", quit, .note = ""}},
        .at = {0, -62},
        .width = 350,
    };
    menu_create(game, column, &desc);
}

static void resume(struct game *game, int unused) {
    (void)unused;
    orr_node_destroy(game->menu);
}

static void restart(struct game *game, int unused) {
    (void)unused;
    game_go(game, game->outing);
}

static void leave(struct game *game, int unused) {
    (void)unused;
    game_go_to_title(game);
}

void screen_pause(struct game *game) {
    struct menu_desc desc = {
        .items = {{.label = "Resume", .choose = resume},
                  {.label = "Restart", .choose = restart},
                  {.label = "Settings", .choose = open_settings},
                  {.label = "Leave", .choose = leave}},
        .width = 320,
        .cancel = resume,
    };
    open_dialog(game, "Paused", &desc);
}
