// Colliders for a map's tiles and objects. A layer is kept in square blocks. Within one, tiles that
// fill their cells are joined into rectangles, and a change of tile rebuilds only its block.
#include "assets/map/shape.h"
#include "scene/map/tiles.h"

#include <string.h>

enum { BLOCK = 16 };

/// Why a collider exists. A rebuilt block keeps those whose reason still holds, so that changing a
/// tile ends no contact with the others.
typedef struct reason {
    uint8_t x, y, width, height; ///< In cells of the block.
    uint32_t value;              ///< Of the cell; zero for a joined rectangle.
} reason;

typedef struct piece {
    reason why;
    orr_collider collider;
    uint32_t next; ///< In the pool: one more than the next of its block, or of the free ones.
} piece;

typedef ORR_ARRAY(piece) pieces;

/// The data on a layer or an object that has been given colliders.
typedef struct solid {
    orr_node node;
    orr_collider_desc desc;
    bool fills; ///< A tile with no shapes is solid all over.
    int columns, rows;
    // The blocks share one pool, so that one which gains a piece allocates nothing.
    pieces pool;
    uint32_t *blocks; ///< One more than the first piece of each.
    uint32_t free;
    pieces old, made;           ///< Scratch: a block as it was, and as it is being built.
    ORR_ARRAY(orr_vec2) points; ///< Scratch.
} solid;

/// Moves the cursor on to the first piece for a reason, if there is one. Pieces stand in the order
/// of their cells.
static bool seek(const pieces *among, uint32_t *cursor, reason why) {
    for (; *cursor < among->count; ++*cursor) {
        reason other = among->items[*cursor].why;
        if (other.y * BLOCK + other.x < why.y * BLOCK + why.x) continue;
        return memcmp(&other, &why, sizeof why) == 0;
    }
    return false;
}

/// Destroys the colliders of a list, apart from those that `kept` has taken over.
static void discard(const pieces *list, const pieces *kept) {
    uint32_t cursor = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        const piece *item = &list->items[i];
        if (!seek(kept, &cursor, item->why) && orr_collider_alive(item->collider)) {
            orr_collider_destroy(item->collider);
        }
    }
}

static void destroy_solid(orr_node node, void *data) {
    (void)node;
    solid *body = data;
    discard(&body->pool, &(pieces){0});
    orr__free(body->pool.items);
    orr__free(body->blocks);
    orr__free(body->old.items);
    orr__free(body->made.items);
    orr__free(body->points.items);
}

static const orr_kind solid_kind = {"map colliders", sizeof(solid), .destroy = destroy_solid};

static bool add_piece(solid *body, pieces *to, reason why, orr_shape shape) {
    if (!ORR_RESERVE(*to, to->count + 1)) return false;
    body->desc.shape = shape;
    orr_collider collider = orr_collider_create(body->node, &body->desc);
    if (ORR_IS_NULL(collider)) return false;
    to->items[to->count++] = (piece){why, collider, 0};
    return true;
}

static bool add_outline(solid *body, pieces *to, reason why, orr_shape shape, orr_matrix matrix) {
    if (!ORR_RESERVE(body->points, orr__map_shape_room(shape, matrix))) return false;
    shape = orr__map_shape_transform(shape, matrix, body->points.items);
    if (shape.type != ORR_SHAPE_SEGMENT || shape.count == 0) return add_piece(body, to, why, shape);
    for (int i = 1; i < shape.count; i++) {
        if (!add_piece(body, to, why, orr_shape_segment(shape.points[i - 1], shape.points[i])))
            return false;
    }
    return true;
}

static orr_matrix shift(orr_vec2 by) {
    return (orr_matrix){1, 0, 0, 1, by.x, by.y};
}

static uint32_t shape_count(const orr__tile *tile) {
    return tile->details ? tile->details->shape_count : 0;
}

/// From the pixels of a cell's tile to the cell.
static orr_matrix pixels_to_cell(const orr__map *map, uint32_t value) {
    orr_vec2 size = orr__map_tile(map, value)->size;
    orr_matrix m = orr__tile_matrix(map, value);
    return (orr_matrix){m.a / size.x, m.b / size.x, m.c / size.y, m.d / size.y, m.tx, m.ty};
}

/// Whether the tile's only collider is its square cell, give or take a slip of the mouse.
static bool is_joinable(const solid *body, const orr__map *map, uint32_t value) {
    if (!value || map->grid.orientation != ORR_ORIENTATION_ORTHOGONAL) return false;
    const orr__tile *tile = orr__map_tile(map, value);
    if (shape_count(tile) == 0) return body->fills;
    if (shape_count(tile) > 1 || tile->details->shapes[0].type != ORR_SHAPE_BOX) return false;
    orr_rect box = orr_shape_bounds(tile->details->shapes[0], pixels_to_cell(map, value));
    float error = fabsf(box.x) + fabsf(box.y) + fabsf(box.width - (float)map->grid.width) +
                  fabsf(box.height - (float)map->grid.height);
    return error < 1e-3f * (float)map->grid.width;
}

/// Takes the widest rectangle of joinable cells that starts at one, as far down as it goes.
static reason join_cells(uint32_t joinable[BLOCK], int x, int y, int tallest) {
    int width = 1;
    while (joinable[y] >> (x + width) & 1) width++;
    uint32_t span = ((1u << width) - 1) << x;
    int height = 0;
    for (; height < tallest && y + height < BLOCK && (joinable[y + height] & span) == span;
         height++) {
        joinable[y + height] &= ~span;
    }
    return (reason){(uint8_t)x, (uint8_t)y, (uint8_t)width, (uint8_t)height, 0};
}

/// Lists what a block needs, in the order of its cells, and returns how much that is.
static int plan_block(const solid *body, const orr__tiles *layer, orr_cell origin, reason *plan) {
    const orr__map *map = &layer->stock->map;
    uint32_t apart[BLOCK][BLOCK];
    uint32_t joinable[BLOCK] = {0};
    for (int i = 0; i < BLOCK * BLOCK; i++) {
        int x = i % BLOCK;
        int y = i / BLOCK;
        uint32_t value = orr__cells_at(&layer->cells, (orr_cell){origin.x + x, origin.y + y});
        bool joins = is_joinable(body, map, value);
        joinable[y] |= (uint32_t)joins << x;
        apart[y][x] =
            value && !joins && (body->fills || shape_count(orr__map_tile(map, value))) ? value : 0;
    }
    // Stacked one-way tiles are a floor each.
    int tallest = body->desc.one_way ? 1 : BLOCK;
    int count = 0;
    for (int i = 0; i < BLOCK * BLOCK; i++) {
        int x = i % BLOCK;
        int y = i / BLOCK;
        if (joinable[y] >> x & 1) plan[count++] = join_cells(joinable, x, y, tallest);
        if (apart[y][x]) plan[count++] = (reason){(uint8_t)x, (uint8_t)y, 1, 1, apart[y][x]};
    }
    return count;
}

static bool add_tile_shapes(solid *body, pieces *to, reason why, const orr__tile *tile,
                            orr_matrix matrix) {
    for (uint32_t i = 0; i < shape_count(tile); i++) {
        if (add_outline(body, to, why, tile->details->shapes[i], matrix)) continue;
        return orr_error_report("tile %u: %s", (unsigned)tile->id, orr_error_last());
    }
    return true;
}

static orr_vec2 corner_of(const orr__grid *grid, int x, int y) {
    orr__corner corner = orr__grid_corner(grid, (orr_cell){x, y});
    return (orr_vec2){(float)corner.x, (float)corner.y};
}

static bool add_cells(solid *body, pieces *to, reason why, const orr__map *map, orr_cell origin) {
    orr_cell cell = {origin.x + why.x, origin.y + why.y};
    orr_vec2 at = corner_of(&map->grid, cell.x, cell.y);
    if (!why.value) {
        orr_vec2 end = corner_of(&map->grid, cell.x + why.width, cell.y + why.height);
        return add_piece(body, to, why, (orr_shape){.type = ORR_SHAPE_BOX, .a = at, .b = end});
    }
    const orr__tile *tile = orr__map_tile(map, why.value);
    if (shape_count(tile) == 0) {
        orr_vec2 points[ORR_MAX_CELL_CORNERS];
        return add_outline(body, to, why, orr__grid_outline(&map->grid, points), shift(at));
    }
    orr_matrix matrix = orr_matrix_multiply(shift(at), pixels_to_cell(map, why.value));
    return add_tile_shapes(body, to, why, tile, matrix);
}

/// Makes `made` the pieces of a block. The pool must have room for them all.
static void store_block(solid *body, uint32_t *block) {
    while (*block) {
        uint32_t freed = *block;
        *block = body->pool.items[freed - 1].next;
        body->pool.items[freed - 1] = (piece){.next = body->free};
        body->free = freed;
    }
    for (uint32_t i = body->made.count; i-- > 0;) {
        uint32_t taken = body->free ? body->free : ++body->pool.count;
        if (body->free) body->free = body->pool.items[taken - 1].next;
        body->pool.items[taken - 1] = body->made.items[i];
        body->pool.items[taken - 1].next = *block;
        *block = taken;
    }
}

/// On failure the block stays as it was.
static bool build_block(solid *body, const orr__tiles *layer, int column, int row) {
    orr_cell origin = {layer->cells.area.x + column * BLOCK, layer->cells.area.y + row * BLOCK};
    reason plan[BLOCK * BLOCK];
    int count = plan_block(body, layer, origin, plan);

    uint32_t *block = &body->blocks[row * body->columns + column];
    pieces *old = &body->old;
    pieces *made = &body->made;
    old->count = made->count = 0;
    for (uint32_t next = *block; next; next = body->pool.items[next - 1].next) {
        if (!ORR_PUSH(*old, body->pool.items[next - 1])) return false;
    }
    uint32_t cursor = 0;
    bool built = true;
    for (int i = 0; built && i < count; i++) {
        if (!seek(old, &cursor, plan[i])) {
            built = add_cells(body, made, plan[i], &layer->stock->map, origin);
        }
        while (built && seek(old, &cursor, plan[i])) built = ORR_PUSH(*made, old->items[cursor++]);
    }
    if (!built || !ORR_RESERVE(body->pool, (size_t)body->pool.count + made->count)) {
        discard(made, old);
        return false;
    }
    discard(old, made);
    store_block(body, block);
    return true;
}

static bool on_cell_change(orr_node node, orr_cell cell) {
    solid *body = orr_node_data(node, &solid_kind);
    if (!body) return true;
    const orr__tiles *layer = orr_node_data(node, &orr__tiles_type.kind);
    return build_block(body, layer, (cell.x - layer->cells.area.x) / BLOCK,
                       (cell.y - layer->cells.area.y) / BLOCK);
}

static bool build_layer(solid *body, orr__tiles *layer) {
    body->columns = (layer->cells.area.width + BLOCK - 1) / BLOCK;
    body->rows = (layer->cells.area.height + BLOCK - 1) / BLOCK;
    body->blocks = orr__alloc((size_t)body->columns * (size_t)body->rows, sizeof *body->blocks);
    if (!body->blocks || !ORR_RESERVE(body->old, BLOCK * BLOCK) ||
        !ORR_RESERVE(body->made, BLOCK * BLOCK))
        return false;
    layer->on_change = on_cell_change;
    body->fills |= !layer->stock->from_file;
    for (int i = 0; i < body->columns * body->rows; i++) {
        if (!build_block(body, layer, i % body->columns, i / body->columns)) return false;
    }
    return true;
}

static bool build_object(solid *body, const orr__map_member *member) {
    const orr__map_object *object = member->object;
    orr_shape outline = orr_map_shape(body->node);
    const orr__tile *tile = object->tile ? orr__map_tile(&member->stock->map, object->tile) : NULL;
    if (tile && (shape_count(tile) || !body->fills)) {
        return add_tile_shapes(body, &body->pool, (reason){0}, tile, shift(outline.a));
    }
    if (outline.type == ORR_SHAPE_POINT || object->text.string) return true;
    return add_outline(body, &body->pool, (reason){0}, outline, orr_matrix_identity());
}

typedef ORR_ARRAY(orr_node) nodes;

/// Notes in `done` a node that was given colliders, or only some of them.
static bool add_to_node(orr_node node, solid settings, nodes *done) {
    orr__tiles *layer = orr_node_data(node, &orr__tiles_type.kind);
    const orr__map_member *member = orr_node_data(node, &orr__map_member_kind);
    if (!(layer || (member && member->object)) || orr_node_data(node, &solid_kind)) return true;

    solid *body = ORR_RESERVE(*done, done->count + 1)
                      ? orr_node_add_data(node, &solid_kind, &settings)
                      : NULL;
    if (!body) return false;
    done->items[done->count++] = body->node = node;
    return layer ? build_layer(body, layer) : build_object(body, member);
}

static bool add_colliders(orr_node top, const orr_collider_desc *desc, bool fills,
                          const char *caller) {
    orr__ref ref = orr__node_resolve(top, caller);
    if (!ref.scene) return false;
    solid settings = {.fills = fills};
    if (desc) settings.desc = *desc;
    nodes done = {0};
    bool added = true;
    for (uint32_t slot = ref.slot; added && slot;
         slot = orr__node_next(ref.scene, ref.slot, slot, true)) {
        orr_node node = orr__node_handle(ref.scene, slot);
        added = add_to_node(node, settings, &done) ||
                orr_error_report("%s: \"%s\" (id %d): %s", caller, orr_node_name(node),
                                 orr_map_describe(node).id, orr_error_last());
    }
    for (uint32_t i = 0; !added && i < done.count; i++)
        orr_node_remove_data(done.items[i], &solid_kind);
    orr__free(done.items);
    return added;
}

bool orr_map_add_colliders(orr_node node, const orr_collider_desc *desc) {
    return add_colliders(node, desc, false, __func__);
}

bool orr_map_make_solid(orr_node node, const orr_collider_desc *desc) {
    return add_colliders(node, desc, true, __func__);
}
