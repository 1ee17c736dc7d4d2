// The commands, for an atlas.
#include "core/file.h"
#include "tool.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { MAX_GUESSED_CLIPS = 64 };

static bool claims(const char *extension, const char *text) {
    return strcmp(extension, ".json") == 0 || text[strspn(text, "\xEF\xBB\xBF \t\r\n")] == '{';
}

static orr_atlas open_atlas(orr_scene *scene, const char *path) {
    return orr_atlas_open(
        scene, &(orr_atlas_desc){.path = path, .resolution = 1, .filter = ORR_FILTER_NEAREST});
}

static cJSON *describe_clip(orr_atlas atlas, int index) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    orr_clip_desc clip = orr_clip_describe(orr_atlas_clip_at(atlas, index));
    cJSON *info = cJSON_CreateObject();
    cJSON_AddStringToObject(info, "name", orr_atlas_clip_name(atlas, index));
    cJSON_AddNumberToObject(info, "length", clip.count);
    cJSON_AddStringToObject(info, "direction", directions[clip.direction]);
    if (clip.repeat > 0) cJSON_AddNumberToObject(info, "repeat", clip.repeat);
    return info;
}

static bool describe(orr_scene *scene, const char *path, cJSON *info) {
    orr_atlas atlas = open_atlas(scene, path);
    if (ORR_IS_NULL(atlas)) return false;
    int frames = orr_atlas_image_count(atlas);
    cJSON_AddNumberToObject(info, "frames", frames);
    cJSON *clips = cJSON_AddArrayToObject(info, "clips");
    for (int i = 0; i < orr_atlas_clip_count(atlas); i++) {
        cJSON_AddItemToArray(clips, describe_clip(atlas, i));
    }
    cJSON *slices = cJSON_AddArrayToObject(info, "slices");
    for (int i = 0; frames > 0 && i < orr_atlas_slice_count(atlas); i++) {
        cJSON_AddItemToArray(slices, cJSON_CreateString(orr_atlas_slice_at(atlas, i, 0).name));
    }
    cJSON *names = cJSON_AddArrayToObject(info, "frame_names");
    for (int i = 0; i < frames; i++) {
        cJSON_AddItemToArray(names, cJSON_CreateString(orr_atlas_image_name(atlas, i)));
    }
    return true;
}

static bool render(orr_scene *scene, const char *path, const render_options *options) {
    orr_atlas atlas = open_atlas(scene, path);
    if (ORR_IS_NULL(atlas)) return false;
    int count = orr_atlas_image_count(atlas);
    if (!options->frame && count != 1) {
        return orr_error_report("%s: has %d frames; choose one with --frame NAME, from those "
                                "that `orrery info` lists",
                                path, count);
    }
    orr_image image =
        options->frame ? orr_atlas_image(atlas, options->frame) : orr_atlas_image_at(atlas, 0);
    return !ORR_IS_NULL(image) && orr_image_save(image, options->output);
}

/// Places things in rows, as words fill a paragraph.
typedef struct shelf {
    orr_node parent;
    float width, gap;
    orr_vec2 next;
    float row_height;
} shelf;

static void start_row(shelf *rows) {
    rows->next = (orr_vec2){0, rows->next.y + rows->row_height};
    rows->row_height = 0;
}

static orr_node_desc place(shelf *rows, orr_vec2 size, const char *name) {
    if (rows->next.x + size.x > rows->width) start_row(rows);
    orr_node_desc node = {.name = name, .position = rows->next};
    rows->next.x += size.x + rows->gap;
    rows->row_height = fmaxf(rows->row_height, size.y + rows->gap);
    return node;
}

static void place_clip(shelf *rows, orr_clip clip, const char *name, bool timed) {
    orr_clip_desc info = orr_clip_describe(clip);
    orr_vec2 room = {0, 0};
    for (int i = 0; i < info.count; i++) {
        orr_vec2 size = orr_image_size(info.images[i]);
        room = (orr_vec2){fmaxf(room.x, size.x), fmaxf(room.y, size.y)};
    }
    // With no durations to go by, a pace at which a short clip can be followed.
    float fps = timed ? 0 : fminf(fmaxf((float)info.count, 8), 30);
    orr_animation_create(rows->parent, &(orr_animation_desc){.clip = clip,
                                                             .fps = fps,
                                                             .repeat = ORR_REPEAT_FOREVER,
                                                             .anchor = ORR_ANCHOR_TOP_LEFT,
                                                             .node = place(rows, room, name)});
}

/// Plays the numbered frames of a file that lists no animations: `run1.png` stands for `run`.
static void place_numbered_clips(shelf *rows, orr_atlas atlas, bool timed) {
    orr_clip seen[MAX_GUESSED_CLIPS];
    int count = 0;
    for (int i = 0; i < orr_atlas_image_count(atlas) && count < MAX_GUESSED_CLIPS; i++) {
        const char *name = orr_atlas_image_name(atlas, i);
        const char *end = orr__path_extension(name);
        const char *digits = end;
        while (digits > name && isdigit((unsigned char)digits[-1])) digits--;
        if (digits == end) continue;
        char prefix[256];
        snprintf(prefix, sizeof prefix, "%.*s", (int)(digits - name), name);
        orr_clip clip = orr_atlas_clip(atlas, prefix);
        bool fresh = orr_clip_describe(clip).count > 1;
        for (int j = 0; j < count; j++) fresh = fresh && !ORR_SAME(seen[j], clip);
        if (!fresh) continue;
        seen[count++] = clip;
        place_clip(rows, clip, prefix, timed);
    }
}

/// The clips, playing, above all the frames.
static bool show(orr_node parent, const char *path) {
    orr_atlas atlas = open_atlas(orr_node_scene(parent), path);
    if (ORR_IS_NULL(atlas)) return false;
    int count = orr_atlas_image_count(atlas);
    if (count == 0) return true;
    float area = 0;
    for (int i = 0; i < count; i++) {
        orr_vec2 size = orr_image_size(orr_atlas_image_at(atlas, i));
        area += size.x * size.y;
    }
    shelf rows = {parent, sqrtf(area * 5), .gap = ceilf(sqrtf(area / (float)count) / 8)};

    bool timed = orr_atlas_image_duration(atlas, 0) > 0;
    for (int i = 0; i < orr_atlas_clip_count(atlas); i++) {
        place_clip(&rows, orr_atlas_clip_at(atlas, i), orr_atlas_clip_name(atlas, i), timed);
    }
    if (orr_atlas_clip_count(atlas) == 0) place_numbered_clips(&rows, atlas, timed);
    if (rows.row_height > 0) rows.row_height += 3 * rows.gap;
    start_row(&rows);
    for (int i = 0; i < count; i++) {
        orr_image image = orr_atlas_image_at(atlas, i);
        orr_node_desc node = place(&rows, orr_image_size(image), orr_atlas_image_name(atlas, i));
        orr_sprite_create(parent, &(orr_sprite_desc){image, ORR_ANCHOR_TOP_LEFT, node});
    }
    return true;
}

const file_kind atlas_kind = {"atlas", claims, describe, render, show};
