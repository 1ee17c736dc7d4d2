#include "game.h"

#include "look/sky.h"
#include "look/widgets.h"
#include "menus/screens.h"

#include <stdlib.h>
#include <string.h>

enum { Z_HUD = 1, Z_CURTAIN = 1 };
enum { ATTRACT_STAGE = 2 };

static const struct mode *const MODES[MODE_COUNT] = {&voyage_mode, &belt_mode, &shaft_mode,
                                                     &workshop_mode};

static const orr_flag FLAGS[] = {
    {"mode", "voyage|belt|shaft|workshop", "start in this mode, past the title"},
    {"stage", "1|2|3|4|5|6", "start Voyage at this stage"},
    {"autopilot", NULL, "let the game play itself"},
    {0},
};

static const struct reaction {
    enum effect sound; ///< `SOUND_COUNT` for none.
    float shake;       ///< Pixels.
    int freeze;        ///< Ticks of hit-stop.
} REACTIONS[] = {
    [EVENT_FIRED] = {SOUND_SHOT, 0, 0},
    [EVENT_SPAWNED] = {SOUND_COUNT, 0, 0},
    [EVENT_STRUCK] = {SOUND_HIT, 0, 0},
    [EVENT_BROKEN] = {SOUND_COUNT, 4, 0},
    [EVENT_CRASHED] = {SOUND_CRASH, 18, 5},
    [EVENT_RESPAWNED] = {SOUND_RESPAWN, 0, 0},
    [EVENT_LIT] = {SOUND_LIT, 6, 3},
    [EVENT_COASTED] = {SOUND_COUNT, 0, 0},
    [EVENT_SKIMMED] = {SOUND_SKIM, 0, 0},
    [EVENT_HOUND_WOKE] = {SOUND_GROWL, 3, 0},
    [EVENT_HOUND_LURED] = {SOUND_CRASH, 12, 4},
    [EVENT_WAVE] = {SOUND_LIT, 0, 0},
    [EVENT_WON] = {SOUND_WIN, 10, 0},
};

/// An autopilot's scores are not the player's.
static void save_progress(struct game *game) {
    if (!game->autopilot) settings_save_progress(game->app, &game->settings);
}

void game_react(struct game *game, const struct event *event) {
    if (game->outing.attract) return;
    const struct reaction *reaction = &REACTIONS[event->type];
    if (reaction->sound != SOUND_COUNT) audio_play(&game->audio, reaction->sound);
    if (reaction->shake > 0 && game->settings.shake)
        orr_camera_shake(orr_app_scene(game->app), reaction->shake, 0.15f + reaction->shake / 40);
    if (reaction->freeze > game->frozen_ticks) game->frozen_ticks = reaction->freeze;
    if (event->type == EVENT_CRASHED || event->type == EVENT_WON) save_progress(game);
}

int game_note_score(struct game *game, int score) {
    int *best = &game->settings.best[game->outing.mode];
    if (!game->outing.attract && score > *best) *best = score;
    return *best;
}

void game_apply_settings(struct game *game) {
    orr_app_set_fullscreen(game->app, game->settings.fullscreen);
    settings_save(game->app, &game->settings);
}

void game_go(struct game *game, struct outing outing) {
    game->next = outing;
    game->leaving = true;
}

void game_go_to_title(struct game *game) {
    game_go(game, (struct outing){.stage = ATTRACT_STAGE, .attract = true});
}

static void raise_curtain(orr_app *app) {
    orr_vec2 size = orr_app_view_size(app);
    orr_node curtain = orr_graphics_create(orr_app_root(app), &(orr_node_desc){.z = Z_CURTAIN});
    orr_graphics_rect(curtain, (orr_rect){0, 0, size.x, size.y},
                      &(orr_style){.fill = orr_rgb(NIGHT)});
    orr_tween_alpha(curtain, 0, 0.3f, &(orr_tween_desc){.destroy_at_end = true});
}

/// Takes down all but the sky, and the menu if it is kept.
static void clear(const struct game *game, bool keeps_menu) {
    orr_node root = orr_app_root(game->app);
    for (int i = orr_node_child_count(root) - 1; i >= 0; i--) {
        orr_node child = orr_node_child(root, i);
        if (ORR_SAME(child, orr_app_world(game->app)))
            orr_node_destroy_children(child);
        else if (!ORR_SAME(child, game->sky) && !(keeps_menu && ORR_SAME(child, game->menu)))
            orr_node_destroy(child);
    }
}

static void begin(struct game *game, struct outing outing) {
    orr_scene *scene = orr_app_scene(game->app);
    orr_node root = orr_scene_root(scene);
    const struct mode *mode = MODES[outing.mode];
    // When one flight behind the title follows another, the player's place in the menus is kept.
    bool keeps_menu = outing.attract && game->outing.attract;
    clear(game, keeps_menu);
    orr_camera_follow(scene, (orr_node){0}, NULL);
    orr_camera_set_zoom(scene, 1);
    orr_camera_teleport(scene, (orr_vec2){0, 0});
    audio_set_thrust(&game->audio, false);
    game->outing = outing;
    game->leaving = false;
    game->frozen_ticks = 0;

    orr_node_set_visible(game->sky, !mode->hides_sky);
    game->hud = orr_container_create(
        root, &(orr_node_desc){.name = "hud", .z = Z_HUD, .hidden = outing.attract});
    orr_node bottom = pin_create(game->hud, (orr_vec2){0.5f, 1});

    hints_create(&game->art, orr_container_create(bottom, &(orr_node_desc){.position = {0, -25}}),
                 mode->hints, true);
    game->state = mode->start(game);
    if (!game->state) orr_app_fail(game->app);
    if (outing.attract && !keeps_menu) screen_title(game);
}

static void play(struct game *game, float dt) {
    const struct mode *mode = MODES[game->outing.mode];
    if (game->outing.attract) {
        mode->tick(game->state, mode->pilot(game->state), dt);
        return;
    }
    struct controls controls = controls_read(game->app);
    if (hints_pressed(orr_app_scene(game->app))) controls.seek = controls.proceed = false;
    mode->tick(game->state, controls, dt);
    if (game->autopilot) controls_press(game->app, mode->pilot(game->state));
}

/// The autopilot lets go of the keys, or it would work the menus.
static void interrupt(struct game *game) {
    if (game->autopilot) controls_press(game->app, (struct controls){0});
    save_progress(game);
}

static void tick(orr_app *app, float dt) {
    struct game *game = orr_app_user(app);
    if (game->leaving) {
        interrupt(game);
        begin(game, game->next);
        raise_curtain(app);
    } else if (orr_action_pressed(app, "leave")) {
        if (game->outing.attract) orr_app_quit(app);
        game_go_to_title(game);
    } else if (orr_node_alive(game->menu)) {
        menu_tick(game->menu);
    } else if (orr_action_pressed(app, "pause")) {
        interrupt(game);
        screen_pause(game);
    }
    if (!game->state) return;

    bool in_menu = orr_node_alive(game->menu);
    bool still = (in_menu && !game->outing.attract) || game->frozen_ticks > 0;
    if (game->frozen_ticks > 0) game->frozen_ticks--;
    orr_node_set_time_scale(orr_app_world(app), still ? 0 : 1);
    orr_node_set_time_scale(game->hud, still ? 0 : 1);
    if (!still) play(game, dt);

    pins_update(orr_app_scene(app));
    orr_pointer_set_visible(app, in_menu || !MODES[game->outing.mode]->hides_cursor);
    audio_set_volumes(&game->audio, game->settings.effects, game->settings.music, in_menu);
}

static void start(orr_app *app) {
    struct game *game = orr_app_user(app);
    game->app = app;
    game->settings = settings_load(app);
    if (!art_load(&game->art, app)) {
        orr_app_fail(app);
        return;
    }
    game->sky = sky_create(&game->art, orr_app_root(app));
    controls_bind(app);
    audio_start(&game->audio, app);
    if (game->settings.fullscreen) orr_app_set_fullscreen(app, true);

    const char *mode = orr_app_flag(app, "mode"), *stage = orr_app_flag(app, "stage");
    if (orr_app_flag(app, "autopilot")) game->autopilot = true;
    struct outing outing = {.stage = stage ? (int)strtol(stage, NULL, 10) : 1};
    for (int i = 0; mode && i < MODE_COUNT; i++)
        if (strcmp(mode, MODES[i]->name) == 0) outing.mode = (enum mode_id)i;
    if (mode || stage || game->autopilot)
        game_go(game, outing);
    else
        game_go_to_title(game);
    begin(game, game->next);
}

static void stop(orr_app *app) {
    save_progress(orr_app_user(app));
}

orr_app_desc game_describe(struct game *game) {
    *game = (struct game){0};
    return (orr_app_desc){
        .title = "Wind the Sky",
        .save_name = "wind-the-sky",
        .scaling = ORR_SCALING_EXPAND,
        .background = orr_rgb(NIGHT),
        .flags = FLAGS,
        .user = game,
        .start = start,
        .tick = tick,
        .stop = stop,
    };
}
