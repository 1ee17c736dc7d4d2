// The inspector's keys and controls, and the order of its sidebar.
#include "app/inspector/state.h"
#include "app/system.h"
#include "app/window.h"

#include <orrery/bounds.h>
#include <orrery/collider.h>

enum {
    KEY_SIDE = ORR_KEY_F6,
    KEY_PICK = ORR_KEY_F7,
    KEY_COLLIDERS = ORR_KEY_F8,
    KEY_PAUSE = ORR_KEY_F9,
    KEY_STEP = ORR_KEY_F10,
    KEY_OPEN = ORR_KEY_F12,
};

// Places on the sidebar.
enum {
    LEFT = ORR_SIDEBAR_MARGIN,
    WIDTH = ORR_SIDEBAR_WIDTH - 2 * ORR_SIDEBAR_MARGIN,
    TITLE_Y = 25,
    BUTTONS_Y = 42,
    BUTTON_WIDTH = 86,
    BUTTON_HEIGHT = 26,
    BUTTON_GAP = 4,
    GRAPH_Y = 78,
    GRAPH_HEIGHT = 52,
    COUNTERS_Y = 144,
    TREE_Y = 178,
    NEWS_HEIGHT = 44,
};

#define COLUMN(n) (LEFT + (n) * (BUTTON_WIDTH + BUTTON_GAP))
#define ROWS_IN_NOTCH 3.0f

bool orr__inspector_attach(orr_app *app) {
    if (app->desc.no_inspector || app->desc.output == ORR_OUTPUT_NONE) return true;
    app->inspector = orr__alloc(1, sizeof *app->inspector);
    return app->inspector != NULL;
}

static void show_colliders(orr_app *app, bool show) {
    if (app->inspector->colliders != show) orr_scene_show_colliders(app->scene, show);
    app->inspector->colliders = show;
}

static void set_open(orr_app *app, bool open) {
    orr__inspector *self = app->inspector;
    self->open = self->picking = open;
    self->paused = false;
    self->steps = 0;
    self->frames = 0;
    orr__tree_view_set_open(&self->tree, orr_scene_root(app->scene), true);
    orr__tree_view_set_open(&self->tree, orr_scene_world(app->scene), true);
    orr__sidebar_close(&self->sidebar);
    show_colliders(app, false);
}

static bool over_sidebar(const orr__sidebar *sidebar) {
    return orr__sidebar_hovers(sidebar, (orr_rect){0, 0, ORR_SIDEBAR_WIDTH, sidebar->height});
}

static bool click(orr_app *app) {
    orr__inspector *self = app->inspector;
    if (over_sidebar(&self->sidebar)) {
        self->sidebar.clicked = true;
        self->sidebar.click = self->sidebar.pointer;
        return true;
    }
    if (self->picking) {
        orr_node picked = orr_node_pick(orr_scene_root(app->scene), self->sidebar.pointer);
        orr__tree_view_reveal(&self->tree, picked);
    }
    return self->picking;
}

// Gives whether the key means anything to the inspector now.
static bool press(orr_app *app, int key) {
    orr__inspector *self = app->inspector;
    if (!self->open && key != KEY_OPEN) return false;
    switch (key) {
    case KEY_OPEN: set_open(app, !self->open); return true;
    case KEY_SIDE: self->sidebar.on_left = !self->sidebar.on_left; return true;
    case KEY_PICK: self->picking = !self->picking; return true;
    case KEY_COLLIDERS: show_colliders(app, !self->colliders); return true;
    case KEY_PAUSE: self->paused = !self->paused; return true;
    case KEY_STEP:
        self->paused = true;
        self->steps++;
        return true;
    case ORR_MOUSE_LEFT: return click(app);
    default: return false;
    }
}

bool orr__inspector_take(orr_app *app, orr__event event) {
    orr__inspector *self = app->inspector;
    // What a game injects into itself, as an autopilot does, is the game's.
    if (!self || orr__app_in_callback(app)) return false;
    if (event.type == ORR_EVENT_POINTER) self->sidebar.pointer = event.value;
    if (event.type == ORR_EVENT_WHEEL && over_sidebar(&self->sidebar)) {
        self->tree.scroll =
            orr_clamp(self->tree.scroll - event.value.y * ROWS_IN_NOTCH, -1e4f, 1e4f);
        return true;
    }
    if (event.type != ORR_EVENT_KEY) return false;

    // A release goes where its press went.
    bool down = event.value.x > 0;
    bool taken = self->taken[event.key] || (down && press(app, event.key));
    self->taken[event.key] = taken && down;
    return taken;
}

static orr__frame_sample *sample(orr__inspector *self, uint32_t frame) {
    return &self->samples[frame % ORR_GRAPH_FRAMES];
}

bool orr__inspector_begin_frame(orr_app *app, double seconds) {
    orr__inspector *self = app->inspector;
    if (!self) return false;
    orr__watcher_advance(&self->watcher, app, seconds);
    if (!self->open) return false;
    sample(self, self->frames)->whole = (float)seconds;
    self->frame_began = orr__clock();
    for (; self->steps > 0 && !app->quitting; self->steps--) orr_app_tick(app);
    return self->paused;
}

void orr__inspector_end_frame(orr_app *app) {
    orr__inspector *self = app->inspector;
    if (!self || !self->open || self->frame_began == 0) return;
    sample(self, self->frames++)->work = (float)(orr__clock() - self->frame_began);
    self->frame_began = 0;
}

static void show_controls(orr_app *app) {
    orr__inspector *self = app->inspector;
    orr__sidebar *sidebar = &self->sidebar;
    orr__sidebar_label(sidebar, (orr__label){LEFT, TITLE_Y, .size = 16}, "Inspector");
    orr__label tick = {COLUMN(3) - 8, TITLE_Y, .align = ORR_ALIGN_RIGHT,
                       .color = self->paused ? ORR_INK_ACCENT : ORR_INK_DIM};
    orr__sidebar_label(sidebar, tick, "%s %lld", self->paused ? "Paused at tick" : "Tick",
                       (long long)app->ticks);

    const struct {
        const char *name;
        int key;
        bool lit;
        float x, y;
    } buttons[] = {
        {"Side", KEY_SIDE, false, COLUMN(3), BUTTONS_Y - BUTTON_HEIGHT - BUTTON_GAP},
        {"Pick", KEY_PICK, self->picking, COLUMN(0), BUTTONS_Y},
        {"Colliders", KEY_COLLIDERS, self->colliders, COLUMN(1), BUTTONS_Y},
        {"Pause", KEY_PAUSE, self->paused, COLUMN(2), BUTTONS_Y},
        {"Step", KEY_STEP, false, COLUMN(3), BUTTONS_Y},
    };
    for (size_t i = 0; i < ORR_COUNT_OF(buttons); i++) {
        orr_rect rect = {buttons[i].x, buttons[i].y, BUTTON_WIDTH, BUTTON_HEIGHT};
        int key = buttons[i].key;
        if (orr__sidebar_button(sidebar, rect, buttons[i].name, (orr_key)key, buttons[i].lit))
            press(app, key);
    }
}

// The graph's full height is two ticks.
static void show_bar(orr__sidebar *sidebar, float x, float seconds, orr_color color) {
    float height = orr_clamp(roundf(seconds / (2 * ORR_TICK) * GRAPH_HEIGHT), 1, GRAPH_HEIGHT);
    orr__sidebar_box(sidebar, (orr_rect){x, GRAPH_Y + GRAPH_HEIGHT - height, 2, height}, 0, color);
}

static void show_timing(orr_app *app) {
    orr__inspector *self = app->inspector;
    orr__sidebar *sidebar = &self->sidebar;
    orr__sidebar_box(sidebar, (orr_rect){LEFT, GRAPH_Y, WIDTH, GRAPH_HEIGHT}, 3, orr_rgba(0, 0.4f));
    uint32_t count = ORR_MIN(self->frames, ORR_GRAPH_FRAMES - 1);
    orr__frame_sample mean = {0};
    float worst = 0;
    for (uint32_t age = 1; age <= count; age++) {
        orr__frame_sample frame = *sample(self, self->frames - age);
        float x = (float)(LEFT + WIDTH - 1 - 3 * age);
        bool late = frame.whole > 1.5f * ORR_TICK;
        show_bar(sidebar, x, frame.whole, orr_rgba(late ? ORR_INK_WARNING : ORR_INK_DIM, 0.45f));
        show_bar(sidebar, x, frame.work, orr_rgb(ORR_INK_ACCENT));
        mean.whole += frame.whole / (float)count;
        mean.work += frame.work / (float)count;
        worst = orr__max(worst, frame.whole);
    }
    orr_rect one_tick = {LEFT, GRAPH_Y + GRAPH_HEIGHT / 2.0f, WIDTH, 1};
    orr__sidebar_box(sidebar, one_tick, 0, orr_rgba(ORR_INK, 0.25f));

    orr__label line = {LEFT, COUNTERS_Y, WIDTH, .size = 11};
    orr__sidebar_label(sidebar, line, "Frame %.1f ms    Worst %.1f ms", 1000 * (double)mean.whole,
                       1000 * (double)worst);
    orr__label work = {LEFT + WIDTH, line.y, 0, ORR_ALIGN_RIGHT, ORR_INK_ACCENT, line.size};
    orr__sidebar_label(sidebar, work, "Work %.2f ms", 1000 * (double)mean.work);
    orr_stats stats = orr_app_stats(app);
    line.y += 17;
    line.color = ORR_INK_DIM;
    orr__sidebar_label(sidebar, line, "Draw calls %d    Quads %d    Pages %d    Nodes %d",
                       stats.draw_calls, stats.quads, stats.pages,
                       orr_scene_node_count(app->scene));
}

static void show_rule(orr__sidebar *sidebar, float y) {
    orr__sidebar_box(sidebar, (orr_rect){0, y, ORR_SIDEBAR_WIDTH, 1}, 0, orr_rgb(ORR_PAPER_RAISED));
}

// Gives its top.
static float show_news(orr__sidebar *sidebar, const orr__watcher *watcher) {
    if (!watcher->subject[0]) return sidebar->height;
    float top = sidebar->height - NEWS_HEIGHT;
    show_rule(sidebar, top);
    orr__label line = {LEFT, top + 14, WIDTH,
                       .color = watcher->cause[0] ? ORR_INK_WARNING : ORR_INK, .size = 11};
    orr__sidebar_label(sidebar, line, "%s %s", watcher->cause[0] ? "Kept the old" : "Reloaded",
                       watcher->subject);
    line.y += 16;
    line.color = ORR_INK_DIM;
    orr__sidebar_label(sidebar, line, "%s", watcher->cause);
    return top;
}

void orr__inspector_refresh(orr_app *app) {
    orr__inspector *self = app->inspector;
    if (!self || !self->open || !orr__app_visible(app) || orr__app_in_callback(app)) return;
    orr__sidebar *sidebar = &self->sidebar;
    if (!orr__sidebar_begin(sidebar, app)) {
        set_open(app, false);
        return;
    }
    orr_node selected = self->tree.selected;
    if (orr_node_alive(selected)) orr__details_outline(sidebar, selected, app->blend);
    orr__sidebar_box(sidebar, (orr_rect){0, 0, ORR_SIDEBAR_WIDTH, sidebar->height}, 0,
                     orr_rgba(ORR_PAPER, 0.96f));
    show_controls(app);
    show_timing(app);
    show_rule(sidebar, TREE_Y - 4);

    float bottom = show_news(sidebar, &self->watcher);
    if (orr_node_alive(selected)) {
        bottom = orr__max(bottom - ORR_DETAILS_HEIGHT, TREE_Y - 4);
        show_rule(sidebar, bottom);
        orr__details_show(sidebar, selected, bottom);
    }
    orr_rect rows = {LEFT / 2.0f, TREE_Y, WIDTH + LEFT, bottom - TREE_Y - 2};
    orr__tree_view_show(&self->tree, sidebar, app->scene, rows);
    if (app->window && app->window->cursor_hidden) orr__sidebar_cursor(sidebar);
    orr__sidebar_end(sidebar);
}

void orr__inspector_conceal(orr_app *app) {
    if (app->inspector && !ORR_IS_NULL(app->inspector->sidebar.top))
        orr_node_set_visible(app->inspector->sidebar.top, false);
}
