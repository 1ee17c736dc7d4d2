// The inspector's insides. It reads the game's nodes, and changes only its own, in the overlay.
#ifndef ORR_APP_INSPECTOR_STATE_H
#define ORR_APP_INSPECTOR_STATE_H

#include "app/inspector.h"

#include <orrery/graphics.h>
#include <orrery/text.h>

enum {
    ORR_SIDEBAR_WIDTH = 380,
    ORR_SIDEBAR_MARGIN = 12,
    ORR_SIDEBAR_LABELS = 256,
    ORR_GRAPH_FRAMES = 118,
    ORR_OPEN_BRANCHES = 128,
};

// Colours, as 0xRRGGBB.
enum {
    ORR_INK = 0xE4E8F0,
    ORR_INK_DIM = 0x8C95A8,
    ORR_INK_ACCENT = 0x5AC8FA,
    ORR_INK_WARNING = 0xFF7A70,
    ORR_PAPER = 0x12151C,
    ORR_PAPER_RAISED = 0x232936,
    ORR_PAPER_CHOSEN = 0x1D4A66,
};

/// Immediate-mode drawing on retained nodes: each picture describes the whole sidebar anew, and
/// reuses the labels of the one before. Its units are about one pixel of an ordinary screen.
typedef struct orr__sidebar {
    orr_node top; ///< Null while the inspector is closed.
    orr_node figures;
    orr_node labels[ORR_SIDEBAR_LABELS];
    int labels_used;
    float scale;    ///< Logical pixels to a unit.
    orr_vec2 shift; ///< The sidebar's top left, on the logical screen.
    float height;
    bool on_left;

    orr_vec2 pointer; ///< On the logical screen.
    bool clicked;     ///< Since the last picture, at `click`.
    orr_vec2 click;
} orr__sidebar;

typedef struct orr__tree_view {
    orr_node selected;
    orr_node open[ORR_OPEN_BRANCHES]; ///< When it is full, the oldest closes.
    uint32_t opened;
    orr_node first_parent; ///< The first row is this node's child, or the root if it is dead.
    int first_index;
    float scroll; ///< Rows still to move by.
} orr__tree_view;

typedef struct orr__frame_sample {
    float whole, work; ///< In seconds. Work leaves out waiting for the screen.
} orr__frame_sample;

typedef struct orr__watcher {
    double waited;
    uint32_t next_image, next_resource;
    char subject[64]; ///< The name of the latest file to change.
    char cause[160];  ///< Why it was refused, if it was.
} orr__watcher;

typedef struct orr__inspector {
    bool open, paused, picking, colliders;
    int steps;
    bool taken[ORR_KEY_COUNT]; ///< Keys that are down, and whose press the game did not get.

    orr__frame_sample samples[ORR_GRAPH_FRAMES];
    uint32_t frames;
    double frame_began;

    orr__sidebar sidebar;
    orr__tree_view tree;
    orr__watcher watcher;
} orr__inspector;

/// A line of text. It is cut short with an ellipsis if it is wider than `width`.
typedef struct orr__label {
    float x, y; ///< Of the middle of its left edge, or of the side that `align` names.
    float width;
    orr_align align;
    uint32_t color; ///< `ORR_INK` if zero.
    float size;     ///< 12 if zero.
} orr__label;

/// Makes the sidebar's nodes if need be, and empties it. False on failure.
bool orr__sidebar_begin(orr__sidebar *sidebar, orr_app *app);
void orr__sidebar_end(orr__sidebar *sidebar);
void orr__sidebar_close(orr__sidebar *sidebar);

/// A point of the logical screen, in the sidebar's units.
orr_vec2 orr__sidebar_point(const orr__sidebar *sidebar, orr_vec2 global_point);

void orr__sidebar_box(orr__sidebar *sidebar, orr_rect rect, float radius, orr_color color);
void orr__sidebar_label(orr__sidebar *sidebar, orr__label label, const char *format, ...)
    ORR_PRINTF(3, 4);

/// Draws an arrow at the pointer, for games that hide the system's.
void orr__sidebar_cursor(orr__sidebar *sidebar);

bool orr__sidebar_hovers(const orr__sidebar *sidebar, orr_rect rect);

/// Whether the click since the last picture was in the rectangle. It counts only once.
bool orr__sidebar_take_click(orr__sidebar *sidebar, orr_rect rect);

/// A button that names its key. Gives whether it was clicked.
bool orr__sidebar_button(orr__sidebar *sidebar, orr_rect rect, const char *name, orr_key key,
                         bool lit);

/// Draws as many rows as fit, and acts on a click in them.
void orr__tree_view_show(orr__tree_view *tree, orr__sidebar *sidebar, orr_scene *scene,
                         orr_rect rect);

/// Opens or closes a node's list of children.
void orr__tree_view_set_open(orr__tree_view *tree, orr_node node, bool open);

/// Selects a node, and opens and scrolls the tree to show it.
void orr__tree_view_reveal(orr__tree_view *tree, orr_node node);

/// A node that is known to be alive.
static inline orr__ref orr__living(orr_node node) {
    return (orr__ref){orr__handle_scene(node.index), orr__handle_slot(node.index)};
}

/// "sprite", "container", "text" and so on.
const char *orr__node_noun(orr_node node);

/// The node's name, else its text, else what the game calls its data, else its noun.
const char *orr__node_title(orr_node node);

enum { ORR_DETAILS_HEIGHT = 196 };

/// Lists a living node's properties, from `y` down.
void orr__details_show(orr__sidebar *sidebar, orr_node node, float y);

/// Marks a living node's bounds and pivot over the scene, as it is drawn at `blend`.
void orr__details_outline(orr__sidebar *sidebar, orr_node node, float blend);

/// Now and then, looks at the times of some of the app's files, and reloads those that changed.
void orr__watcher_advance(orr__watcher *watcher, orr_app *app, double seconds);

#endif
