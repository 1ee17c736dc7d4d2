#include "menus/menu.h"

#include "look/widgets.h"

#include <math.h>

static const float SLIDER_WIDTH = 170, ROW_PADDING = 44, LEVEL_STEP = 0.1f;

struct row {
    struct menu *menu;
    const struct menu_item *item;
    orr_node button, label;
    orr_node track, fill, knob; ///< A slider's.
    orr_node state;             ///< A switch's.
};

struct menu {
    struct game *game;
    struct menu_desc desc;
    struct row rows[MENU_MAX_ITEMS];
    int count;
    orr_node note;
    orr_vec2 resting_pointer; ///< A menu that opens under the pointer does not give it the focus.
};

static const orr_kind menu_kind = {.name = "menu", .size = sizeof(struct menu)};

static void refresh(const struct menu *menu) {
    for (int i = 0; i < menu->count; i++) {
        const struct row *row = &menu->rows[i];
        bool focused = i == menu->desc.focus;
        orr_panel_set_image(row->button,
                            art_image(&menu->game->art, focused ? "button-focused" : "button"));
        orr_node_set_tint(row->label, orr_rgb(focused ? 0xffffff : BRASS));
        if (focused) orr_text_set_string(menu->note, row->item->note);
        if (row->item->flag) {
            orr_text_set_string(row->state, *row->item->flag ? "On" : "Off");
            orr_node_set_tint(row->state, orr_rgb(*row->item->flag ? CYAN : MIST));
        }
        if (row->item->level) {
            float x = *row->item->level * SLIDER_WIDTH;
            orr_panel_set_size(row->fill, (orr_vec2){x, 12});
            orr_node_set_position(row->knob, (orr_vec2){x, 0});
        }
    }
}

static void focus(struct menu *menu, int index) {
    if (index == menu->desc.focus) return;
    menu->desc.focus = index;
    audio_play(&menu->game->audio, SOUND_MENU_MOVE);
    refresh(menu);
}

static void changed(const struct menu *menu) {
    game_apply_settings(menu->game);
    audio_play(&menu->game->audio, SOUND_MENU_MOVE);
    refresh(menu);
}

static void set_level(const struct row *row, float level) {
    level = orr_clamp(roundf(level / LEVEL_STEP) * LEVEL_STEP, 0, 1);
    if (level == *row->item->level) return;
    *row->item->level = level;
    changed(row->menu);
}

static void choose(const struct row *row) {
    const struct menu_item *item = row->item;
    if (item->flag) {
        *item->flag = !*item->flag;
        changed(row->menu);
    } else if (item->choose) {
        audio_play(&row->menu->game->audio, SOUND_MENU_CHOOSE);
        item->choose(row->menu->game, item->value);
    }
}

static int pressed_axis(const orr_app *app, const char *negative, const char *positive) {
    return orr_action_pressed(app, positive) - orr_action_pressed(app, negative);
}

void menu_tick(orr_node node) {
    struct menu *menu = orr_node_data(node, &menu_kind);
    if (!menu) return;
    const orr_app *app = menu->game->app;
    focus(menu, (menu->desc.focus + pressed_axis(app, "up", "down") + menu->count) % menu->count);

    const struct row *row = &menu->rows[menu->desc.focus];
    int step = orr_action_repeated(app, "right") - orr_action_repeated(app, "left");
    if (step && row->item->level) {
        set_level(row, *row->item->level + (float)step * LEVEL_STEP);
    } else if ((pressed_axis(app, "left", "right") && row->item->flag) ||
               orr_action_pressed(app, "choose")) {
        choose(row);
    } else if (orr_action_pressed(app, "cancel")) {
        if (menu->desc.cancel)
            menu->desc.cancel(menu->game, 0);
        else
            focus(menu, menu->count - 1);
    }
}

static void hovered(orr_pointer_event *event, void *user) {
    struct row *row = user;
    if (orr_vec2_distance(event->global_position, row->menu->resting_pointer) > 0)
        focus(row->menu, (int)(row - row->menu->rows));
}

static void dragged(orr_pointer_event *event, void *user) {
    struct row *row = user;
    focus(row->menu, (int)(row - row->menu->rows));
    if (!row->item->level) return;
    float share = orr_node_from_global(row->track, event->global_position).x / SLIDER_WIDTH;
    if (share > -0.15f) set_level(row, share);
}

static void clicked(orr_pointer_event *event, void *user) {
    if (event->button == ORR_MOUSE_LEFT) choose(user);
}

static orr_node add_bar(const struct art *art, orr_node parent, const char *frame, float x) {
    return orr_nine_slice_create(parent, &(orr_nine_slice_desc){.image = art_image(art, frame),
                                                                .size = {SLIDER_WIDTH, 12},
                                                                .borders = {7, 0, 7, 0},
                                                                .anchor = ORR_ANCHOR_LEFT,
                                                                .node.position = {x, 0}});
}

static void add_row(struct menu *menu, orr_node parent, const struct menu_item *item) {
    const struct art *art = &menu->game->art;
    float edge = menu->desc.width / 2 - ROW_PADDING;
    orr_vec2 at = {menu->desc.at.x, menu->desc.at.y + (float)(menu->count * MENU_ROW)};
    struct row *row = &menu->rows[menu->count++];
    *row = (struct row){.menu = menu, .item = item};
    row->button = orr_nine_slice_create(parent, &(orr_nine_slice_desc){
                                                    .image = art_image(art, "button"),
                                                    .size = {menu->desc.width, 56},
                                                    .borders = {26, 0, 26, 0},
                                                    .node = {.name = item->label, .position = at},
                                                });
    struct label label = {.text = item->label, .size = 24, .heading = true};
    if (item->level || item->flag) {
        label.at.x = -edge;
        label.anchor = ORR_ANCHOR_LEFT;
    }
    row->label = label_create(art, row->button, label);
    if (item->level) {
        row->track = add_bar(art, row->button, "slider-track", edge - SLIDER_WIDTH);
        row->fill = add_bar(art, row->track, "slider-fill", 0);
        row->knob = art_sprite(art, row->track, "slider-knob", (orr_node_desc){0});
    }
    if (item->flag) {
        label.at.x = edge;
        label.anchor = ORR_ANCHOR_RIGHT;
        row->state = label_create(art, row->button, label);
    }
    orr_node_listen(row->button, &(orr_pointer_desc){.on_enter = hovered,
                                                     .on_press = dragged,
                                                     .on_drag = dragged,
                                                     .on_click = clicked,
                                                     .user = row});
}

void menu_create(struct game *game, orr_node parent, const struct menu_desc *desc) {
    struct menu *menu = orr_node_add_data(game->menu, &menu_kind, NULL);
    if (!menu) return;
    menu->game = game;
    menu->desc = *desc;
    menu->resting_pointer = orr_pointer_global_position(game->app);
    for (const struct menu_item *item = menu->desc.items; item->label; item++)
        add_row(menu, parent, item);
    orr_vec2 under = {desc->at.x, desc->at.y + (float)(menu->count * MENU_ROW) - 16};
    menu->note = label_create(
        &game->art, parent,
        (struct label){.at = under, .size = 19, .anchor = ORR_ANCHOR_TOP, .wrap_width = 520});
    refresh(menu);
}
