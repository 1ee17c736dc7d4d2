// What the parts of the map loader share. As in assets/json.h, the first fault is reported and sets
// `json->failed`; functions then do no harm, so callers check only where it saves work.
#ifndef ORR_ASSETS_MAP_READER_H
#define ORR_ASSETS_MAP_READER_H

#include "assets/json.h"
#include "assets/map/map.h"

/// Bounds every length and position, so that no product of a few of them overflows a float.
#define ORR_MAP_EXTENT 1e9

/// A file that the map uses, however often.
typedef struct orr__map_file {
    orr__json json;
    uint64_t hash;                    ///< Of its path.
    uint32_t tileset;                 ///< One more than a tileset that it gave.
    struct orr__object_form *pattern; ///< The object that it gave as a template.
} orr__map_file;

/// A rectangle of cells whose `data` has yet to be read.
typedef struct orr__map_chunk {
    const cJSON *layer_source, *source;
    uint32_t layer;
    orr_area area;
} orr__map_chunk;

typedef struct orr__map_reader {
    orr__map *map;
    orr__json *json; ///< The file being read.
    ORR_ARRAY(orr__map_file *) files;
    ORR_ARRAY(orr__map_chunk) chunks;
    int64_t cells;
    size_t bytes;
    int pictures;
    orr__picture_fn *open_picture;
    void *user;
} orr__map_reader;

// reader.c

/// Notes the failure of something that has reported it already. Returns `worked`.
bool orr__map_require(orr__map_reader *reader, bool worked);

/// Counts memory against the limit. A few lines of a file can ask for a great deal.
bool orr__map_spend(orr__map_reader *reader, const cJSON *at, size_t bytes);

/// Zeroed memory that lasts as long as the map; NULL on failure.
void *orr__map_alloc(orr__map_reader *reader, const cJSON *at, size_t count, size_t size);

/// Reads the file at `path`, unless that has been done; NULL on failure.
orr__map_file *orr__map_open(orr__map_reader *reader, const char *path);

/// Opens the file that a member names, and makes it the one being read; NULL on failure.
orr__map_file *orr__map_enter(orr__map_reader *reader, const cJSON *object, const char *key);

/// Goes back to the file that was being read, and passes any failure on to it.
void orr__map_leave(orr__map_reader *reader, orr__json *outer);

/// Opens the `image` of `object`, and returns its number or `ORR_NO_PICTURE`.
int orr__map_read_picture(orr__map_reader *reader, const cJSON *object, orr_area *whole);

float orr__map_read_float(orr__map_reader *reader, const cJSON *object, const char *key,
                          float otherwise);
orr_vec2 orr__map_read_vec2(orr__map_reader *reader, const cJSON *object, const char *x,
                            const char *y, orr_vec2 otherwise);

/// A colour that is not set if the member is absent.
orr_color orr__map_read_color(orr__map_reader *reader, const cJSON *object, const char *key);

/// The `opacity` of a layer or an object, as 1 minus that.
float orr__map_read_transparency(orr__map_reader *reader, const cJSON *object, float otherwise);

// traits.c

/// The name, class and properties, over those of `traits`. Layers use `type` for something else.
void orr__map_read_traits(orr__map_reader *reader, const cJSON *source, bool type_is_class,
                          orr__traits *traits);

// tileset.c

void orr__map_read_tilesets(orr__map_reader *reader, const cJSON *root);

/// The external tileset that `reference` names, which is added if the map lacks it.
const orr__tileset *orr__map_find_tileset(orr__map_reader *reader, const cJSON *reference);

// object.c

/// Fills in an object layer.
void orr__map_read_objects(orr__map_reader *reader, const cJSON *source, orr__map_layer *layer);

/// The collision shapes of a tile, whose coordinates `projection` takes to its pixels.
void orr__map_read_shapes(orr__map_reader *reader, const cJSON *source, orr_matrix projection,
                          orr__tile_details *details);

// cell_data.c

/// Turns each `"data": [1, 2]` of a file's text into `"data": "1, 2"`, in place. As a list, each
/// cell would cost a JSON value of 80 bytes, and ten times the time.
void orr__map_fold_lists(char *text);

/// Gives a tile layer its area, and notes its chunks.
void orr__map_plan_cells(orr__map_reader *reader, const cJSON *source, uint32_t layer);

/// Fills the cells of all layers.
void orr__map_read_cells(orr__map_reader *reader);

#endif
