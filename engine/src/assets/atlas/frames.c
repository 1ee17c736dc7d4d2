// Frames, which every tool writes much as TexturePacker does.
#include "assets/atlas/parts.h"
#include "core/file.h"

#include <string.h>

/// A tool that scales its sheet rounds each length by itself, so sums can be this far out.
enum { ROUNDING_SLACK = 2 };

/// Free Texture Packer writes fractions when it scales. They are rounded down, as PixiJS does.
static int read_length(orr__json *json, const cJSON *object, const char *key) {
    return (int)orr__json_number(json, object, key, 0, ORR_MAX_IMAGE_SIDE, ORR_JSON_REQUIRED);
}

static orr_area read_area(orr__json *json, const cJSON *object) {
    orr_area area;
    area.x = read_length(json, object, "x");
    area.y = read_length(json, object, "y");
    area.width = read_length(json, object, "w");
    area.height = read_length(json, object, "h");
    return area;
}

static void check_on_page(orr__json *json, const cJSON *item, const orr__atlas_frame *frame,
                          const orr__atlas_page *page) {
    int right = frame->area.x + (frame->rotated ? frame->area.height : frame->area.width);
    int bottom = frame->area.y + (frame->rotated ? frame->area.width : frame->area.height);
    const char *name = orr__path_name(page->path);
    if (right > page->bitmap.width) {
        orr__json_fail(json, item, "ends at x=%d, but %s is %d wide", right, name,
                       page->bitmap.width);
    } else if (bottom > page->bitmap.height) {
        orr__json_fail(json, item, "ends at y=%d, but %s is %d high", bottom, name,
                       page->bitmap.height);
    }
}

/// Aseprite's "inner padding" counts as part of `frame`, but not of `spriteSourceSize`.
static void drop_inner_padding(orr__json *json, const cJSON *trim, orr_area *area) {
    int padding = area->width - read_length(json, trim, "w");
    if (padding <= 0 || padding % 2 || padding != area->height - read_length(json, trim, "h")) {
        return;
    }
    *area = (orr_area){area->x + padding / 2, area->y + padding / 2, area->width - padding,
                       area->height - padding};
}

/// Reads where the trimmed pixels start along one axis, and returns the untrimmed length.
static int read_trim_axis(orr__json *json, const cJSON *item, const char *axis, const char *side,
                          int length, int *start) {
    const cJSON *trim = orr__json_member(item, "spriteSourceSize");
    const cJSON *source = orr__json_object(json, item, "sourceSize", false);
    double offset = orr__json_number(json, trim, axis, -ROUNDING_SLACK, ORR_MAX_IMAGE_SIDE, 0);
    *start = ORR_MAX((int)offset, 0);
    int end = *start + length;
    int whole = source ? read_length(json, source, side) : ORR_MIN(end, ORR_MAX_IMAGE_SIDE);
    if (end > ORR_MIN(whole + ROUNDING_SLACK, ORR_MAX_IMAGE_SIDE)) {
        orr__json_fail(json, item, "reaches %s=%d once untrimmed, but its sourceSize.%s is %d",
                       axis, end, side, whole);
    }
    return ORR_MAX(whole, end);
}

static void read_trim(orr__json *json, const cJSON *item, orr__atlas_frame *frame) {
    const cJSON *trim = orr__json_object(json, item, "spriteSourceSize", false);
    if (trim && frame->duration > 0) drop_inner_padding(json, trim, &frame->area);
    int width = frame->area.width;
    int height = frame->area.height;
    if (orr__json_bool(json, item, "trimmed", true)) {
        width = read_trim_axis(json, item, "x", "w", width, &frame->trim_x);
        height = read_trim_axis(json, item, "y", "h", height, &frame->trim_y);
    }
    frame->source_width = ORR_MAX(width, 1);
    frame->source_height = ORR_MAX(height, 1);
}

static orr_vec2 read_pivot(orr__json *json, const cJSON *item) {
    const char *key = orr__json_member(item, "anchor") ? "anchor" : "pivot";
    const cJSON *pivot = orr__json_object(json, item, key, false);
    const double far = ORR_MAX_IMAGE_SIDE;
    return (orr_vec2){(float)orr__json_number(json, pivot, "x", -far, far, 0.5),
                      (float)orr__json_number(json, pivot, "y", -far, far, 0.5)};
}

/// For PixiJS, TexturePacker writes the four edges; for Phaser, the part between them.
static orr_borders read_borders(orr__json *json, const cJSON *item, const orr__atlas_frame *frame) {
    const cJSON *centre = orr__json_object(json, item, "scale9Borders", false);
    if (centre) {
        return orr__borders_around(read_area(json, centre), frame->source_width,
                                   frame->source_height);
    }
    const cJSON *edges = orr__json_object(json, item, "borders", false);
    return (orr_borders){(float)orr__json_number(json, edges, "left", 0, ORR_MAX_IMAGE_SIDE, 0),
                         (float)orr__json_number(json, edges, "top", 0, ORR_MAX_IMAGE_SIDE, 0),
                         (float)orr__json_number(json, edges, "right", 0, ORR_MAX_IMAGE_SIDE, 0),
                         (float)orr__json_number(json, edges, "bottom", 0, ORR_MAX_IMAGE_SIDE, 0)};
}

orr_borders orr__borders_around(orr_area centre, int width, int height) {
    return (orr_borders){(float)centre.x, (float)centre.y,
                         (float)ORR_MAX(width - centre.x - centre.width, 0),
                         (float)ORR_MAX(height - centre.y - centre.height, 0)};
}

static bool read_frame(orr__json *json, const cJSON *item, const orr__atlas_page *page,
                       orr__atlas_frame *frame) {
    const int hour = 3600000;
    if (orr__json_member(item, "vertices") || orr__json_member(item, "verticesUV")) {
        return orr__json_fail(json, item,
                              "is polygon-packed, so its rectangle may hold parts of other frames; "
                              "pack with the MaxRects algorithm and trim mode Trim");
    }
    frame->area = read_area(json, orr__json_object(json, item, "frame", true));
    frame->rotated = orr__json_bool(json, item, "rotated", false);
    double milliseconds = orr__json_number(json, item, "duration", 0, hour, 0);
    frame->duration = milliseconds > 0 ? (float)(fmax(milliseconds, 1) / 1000) : 0;
    check_on_page(json, item, frame, page);
    read_trim(json, item, frame);
    frame->pivot = read_pivot(json, item);
    frame->borders = read_borders(json, item, frame);
    return !json->failed;
}

static bool add_frame(orr__atlas_data *data, const orr__atlas_frame *frame) {
    uint32_t index = data->frames.count;
    if (!ORR_PUSH(data->frames, *frame) ||
        !orr__names_add(&data->frame_names, frame->name, strlen(frame->name), index)) {
        return false;
    }
    // The ".2" of "walk.2" is a frame number, not an extension.
    const char *extension = orr__path_extension(frame->name);
    if (!extension[strspn(extension, ".0123456789")]) return true;
    return orr__names_add(&data->frame_stems, frame->name, (size_t)(extension - frame->name),
                          index);
}

bool orr__atlas_read_frames(orr__atlas_data *data, orr__json *json, const cJSON *owner,
                            uint32_t page, float scale) {
    const cJSON *frames = orr__json_member(owner, "frames");
    if (!cJSON_IsObject(frames)) frames = orr__json_array(json, owner, "frames", true);
    cJSON *item;
    cJSON_ArrayForEach (item, frames) {
        orr__atlas_frame frame = {.page = page, .scale = scale};
        if (!orr__json_open_record(json, item)) return false;
        char place[16]; // Adobe Animate can leave out the names
        if (!item->string) snprintf(place, sizeof place, "%u", (unsigned)data->frames.count);
        const char *name = item->string;
        if (!name) name = orr__json_string(json, item, "filename", place);
        if (!read_frame(json, item, &data->pages.items[page], &frame)) return false;
        frame.name = orr__atlas_data_keep(data, orr__copy_string(name));
        orr__json_close_record(item);
        if (!frame.name || !add_frame(data, &frame)) return false;
    }
    return !json->failed;
}

int orr__atlas_data_frame(const orr__atlas_data *data, const char *name) {
    int index = orr__names_find(&data->frame_names, name);
    return index >= 0 ? index : orr__names_find(&data->frame_stems, name);
}
