// Ear clipping. Cutting an ear changes only whether its two neighbours are ears, so a queue holds
// the corners still to try; and only a reflex corner can lie in an ear, so a grid holds those.
#include "scene/graphics/figure.h"

#define NONE UINT32_MAX

/// Which corners to cut.
typedef enum pass { FOLDS, EARS, ANY_CONVEX } pass;

typedef struct clipper {
    orr__workshop *shop;
    orr__ear *ears;
    uint32_t left;
    uint32_t head, tail; ///< Of the queue.
    orr__box box;        ///< What the grid covers.
    orr_vec2 cells_per_unit;
    int columns, rows;
} clipper;

static double turn_at(const clipper *c, const orr__ear *ear) {
    return orr__turn(c->ears[ear->previous].at, ear->at, c->ears[ear->next].at);
}

static void enqueue(clipper *c, uint32_t i) {
    if (c->ears[i].queued || c->ears[i].cut) return;
    c->ears[i].queued = true;
    c->ears[i].next_in_queue = NONE;
    *(c->head == NONE ? &c->head : &c->ears[c->tail].next_in_queue) = i;
    c->tail = i;
}

static int cell_at(float place, int cells) {
    return (int)orr__max(orr__min(place, (float)(cells - 1)), 0);
}

static int column_at(const clipper *c, float x) {
    return cell_at((x - c->box.min_x) * c->cells_per_unit.x, c->columns);
}

static int row_at(const clipper *c, float y) {
    return cell_at((y - c->box.min_y) * c->cells_per_unit.y, c->rows);
}

static bool may_block(const clipper *c, const orr__ear *ear) {
    return !ear->cut && turn_at(c, ear) <= 0;
}

static bool make_grid(clipper *c) {
    uint32_t count = c->shop->ears.count;
    int cell_count = 1;
    c->box = ORR_EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++) {
        if (i > 0 && !may_block(c, &c->ears[i])) continue;
        c->box = orr__box_include(c->box, c->ears[i].at);
        cell_count++;
    }
    orr_vec2 size = {c->box.max_x - c->box.min_x + 1e-9f, c->box.max_y - c->box.min_y + 1e-9f};
    c->rows = 1 + cell_at(sqrtf((float)cell_count * size.y / size.x) / 4, cell_count);
    c->columns = cell_count / c->rows;
    c->cells_per_unit = (orr_vec2){(float)c->columns / size.x, (float)c->rows / size.y};
    if (!ORR_RESERVE(c->shop->cells, cell_count)) return false;
    uint32_t *cells = c->shop->cells.items;
    for (int i = 0; i < cell_count; i++) cells[i] = NONE;
    for (uint32_t i = 0; i < count; i++) {
        orr__ear *ear = &c->ears[i];
        if (!may_block(c, ear)) continue;
        uint32_t *cell = &cells[row_at(c, ear->at.y) * c->columns + column_at(c, ear->at.x)];
        ear->next_in_cell = *cell;
        *cell = i;
    }
    return true;
}

/// The box around the part of a triangle that lies in a row of the grid, with room for rounding.
static orr__box part_in_row(const clipper *c, const orr_vec2 *triangle, int row) {
    float top = c->box.min_y + ((float)row - 0.25f) / c->cells_per_unit.y;
    float bottom = c->box.min_y + ((float)row + 1.25f) / c->cells_per_unit.y;
    orr__box part = ORR_EMPTY_BOX;
    for (int i = 0; i < 3; i++) {
        orr_vec2 p = triangle[i];
        orr_vec2 q = triangle[(i + 1) % 3];
        if (orr__max(p.y, q.y) < top || orr__min(p.y, q.y) > bottom) continue;
        float enter = p.y == q.y ? 0 : orr__max(0, orr__min((top - p.y) / (q.y - p.y), 1));
        float leave = p.y == q.y ? 1 : orr__max(0, orr__min((bottom - p.y) / (q.y - p.y), 1));
        part = orr__box_include(part, orr_vec2_lerp(p, q, enter));
        part = orr__box_include(part, orr_vec2_lerp(p, q, leave));
    }
    return orr__box_inflate(part, 0.25f / c->cells_per_unit.x);
}

static bool cell_blocks(const clipper *c, uint32_t *link, const orr_vec2 *triangle) {
    while (*link != NONE) {
        orr__ear *ear = &c->ears[*link];
        if (ear->cut) {
            *link = ear->next_in_cell;
            continue;
        }
        link = &ear->next_in_cell;
        if (!orr__triangle_holds(triangle[0], triangle[1], triangle[2], ear->at)) continue;
        // An outline may touch itself at a corner, as one that leads in to a hole does.
        bool touches = false;
        for (int i = 0; i < 3; i++) touches |= orr__same_point(triangle[i], ear->at);
        if (!touches && may_block(c, ear)) return true;
    }
    return false;
}

static bool is_blocked(const clipper *c, const orr_vec2 *t) {
    int last_row = row_at(c, orr__max(t[0].y, orr__max(t[1].y, t[2].y)));
    for (int row = row_at(c, orr__min(t[0].y, orr__min(t[1].y, t[2].y))); row <= last_row; row++) {
        orr__box part = part_in_row(c, t, row);
        int last = column_at(c, part.max_x);
        for (int column = column_at(c, part.min_x); column <= last; column++) {
            if (cell_blocks(c, &c->shop->cells.items[row * c->columns + column], t)) return true;
        }
    }
    return false;
}

static bool can_cut(const clipper *c, const orr__ear *ear, pass which) {
    orr_vec2 t[3] = {c->ears[ear->previous].at, ear->at, c->ears[ear->next].at};
    double turn = turn_at(c, ear);
    // A repeated corner, or a spike with no width. A corner on a straight edge stays, since the
    // rim has it too, and a triangle that passed it by would leave a crack.
    if (turn == 0) return orr_vec2_dot(orr_vec2_sub(t[1], t[0]), orr_vec2_sub(t[2], t[1])) <= 0;
    return turn > 0 && (which == ANY_CONVEX || (which == EARS && !is_blocked(c, t)));
}

/// Returns whether it cut any.
static bool cut_all(clipper *c, pass which) {
    uint32_t before = c->left;
    for (uint32_t i = 0; i < c->shop->ears.count; i++) enqueue(c, i);
    while (c->head != NONE && c->left >= 3) {
        uint32_t i = c->head;
        orr__ear *ear = &c->ears[i];
        c->head = ear->next_in_queue;
        ear->queued = false;
        if (!can_cut(c, ear, which)) continue;
        uint32_t corners[3] = {ear->previous, i, ear->next};
        for (int k = 0; k < 3; k++) ORR_SHOP_PUSH(c->shop, triangles, corners[k]);
        ear->cut = true;
        c->ears[ear->previous].next = ear->next;
        c->ears[ear->next].previous = ear->previous;
        c->left--;
        enqueue(c, ear->previous);
        enqueue(c, ear->next);
        // The next in line would only lengthen a fan of slivers, so it goes to the back.
        if (c->head == ear->next) {
            c->head = c->ears[ear->next].next_in_queue;
            c->ears[ear->next].queued = false;
            enqueue(c, ear->next);
        }
    }
    return c->left < before;
}

bool orr__triangulate(orr__workshop *shop, bool insist) {
    uint32_t count = shop->ears.count;
    clipper c = {.shop = shop, .ears = shop->ears.items, .left = count, .head = NONE};
    for (uint32_t i = 0; i < count; i++) {
        c.ears[i] = (orr__ear){c.ears[i].at, (i + count - 1) % count, .next = (i + 1) % count};
    }
    shop->triangles.count = 0;
    cut_all(&c, FOLDS);
    shop->failed |= !make_grid(&c);
    if (shop->failed) return false;
    // A second pass finds the ears that a mere touch had blocked.
    if (cut_all(&c, EARS) && c.left >= 3) cut_all(&c, EARS);
    if (insist && c.left >= 3) cut_all(&c, ANY_CONVEX);
    return c.left < 3;
}
