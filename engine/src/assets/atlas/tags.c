// Aseprite's tags. They count the frames of the sprite, which are not those of the sheet after
// Ignore Empty, Split Layers, Split Tags or the export of one tag. The frames' names tell what was
// done: by default they are "title (layer) #tag number.aseprite", less the parts that do not apply.
#include "assets/atlas/parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS " #()-./:_"

typedef struct tag {
    const cJSON *source;
    orr__atlas_sequence frames; ///< In the sprite.
} tag;

/// Neighbouring frames whose names differ only in a rising number.
typedef struct run {
    uint32_t first, count;
    char stem[256]; ///< What comes before the number.
    const tag *tag; ///< The one that the stem ends with, or NULL.
} run;

typedef struct sheet {
    orr__atlas_data *data;
    orr__atlas_file *file;
    ORR_ARRAY(tag) tags;
    orr__names tag_names;
    uint32_t reach;  ///< One more than the last frame that a tag names.
    uint64_t length; ///< Of all tags together.
    uint32_t clips;
} sheet;

static const char *name_at(const sheet *in, uint32_t place) {
    return in->data->frames.items[in->file->first_frame + place].name;
}

static uint32_t number_at(const sheet *in, uint32_t place) {
    return orr__frame_number(name_at(in, place), &(size_t){0});
}

/// A few separators may follow the tag's name, as in "hero (walk) ".
static const tag *tag_ending(const sheet *in, run named) {
    char *stem = named.stem;
    size_t end = strlen(stem);
    for (int dropped = 0; end > 0 && dropped < 3; dropped++, stem[--end] = '\0') {
        for (size_t start = 0; start < end; start += strcspn(stem + start, SEPARATORS) + 1) {
            int found = orr__names_find(&in->tag_names, stem + start);
            if (found >= 0) return &in->tags.items[found];
        }
        if (!strchr(SEPARATORS, stem[end - 1])) break;
    }
    return NULL;
}

/// Steps to the next run, or from a zeroed one to the first; false at the end.
static bool next_run(const sheet *in, run *frames) {
    uint32_t first = frames->first + frames->count;
    if (first == in->file->frame_count) return false;
    const char *name = name_at(in, first);
    size_t length;
    uint32_t number = orr__frame_number(name, &length);
    *frames = (run){.first = first, .count = 1};
    for (; first + frames->count < in->file->frame_count; frames->count++) {
        const char *other = name_at(in, first + frames->count);
        size_t other_length;
        uint32_t before = number;
        number = orr__frame_number(other, &other_length);
        if (number <= before || other_length != length || strncmp(name, other, length) != 0) break;
    }
    snprintf(frames->stem, sizeof frames->stem, "%.*s", (int)length, name);
    frames->tag = tag_ending(in, *frames);
    return true;
}

/// The place of the first frame of `frames` whose number is at least `number`, or of their end.
static uint32_t place_of(const sheet *in, const run *frames, uint32_t number) {
    uint32_t low = frames->first;
    for (uint32_t high = low + frames->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (number_at(in, middle) < number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/// The first layer to have a tag gets its plain name, and later ones get "tag (layer)".
static bool add_clip(sheet *in, const tag *of, uint32_t first, uint32_t count, const char *stem) {
    enum { MOST_CLIPS = 1 << 18 }; // every layer has every tag
    if (++in->clips > MOST_CLIPS) {
        return orr__json_fail(&in->file->json, of->source, "takes the atlas past %d clips",
                              MOST_CLIPS);
    }
    if (count == 0) return true;
    orr__atlas_sequence sequence = of->frames;
    sequence.first = in->file->first_frame + first;
    sequence.count = count;
    const char *layer = strrchr(stem, '(');
    if (!layer || orr__names_find(&in->data->sequence_names, sequence.name) < 0) {
        return orr__atlas_add_sequence(in->data, sequence.name, sequence);
    }
    char name[256];
    snprintf(name, sizeof name, "%.120s %.*s", sequence.name, (int)strcspn(layer, ")") + 1, layer);
    return orr__atlas_add_sequence(in->data, name, sequence);
}

static bool add_by_number(sheet *in, const run *frames) {
    for (const tag *each = in->tags.items; each < in->tags.items + in->tags.count; each++) {
        uint32_t first = place_of(in, frames, each->frames.first);
        uint32_t end = place_of(in, frames, each->frames.first + each->frames.count);
        if (!add_clip(in, each, first, end - first, frames->stem)) return false;
    }
    return true;
}

/// What the names of all the frames say together.
typedef struct survey {
    uint32_t runs, tagged_runs, layer_runs, longest_run;
    bool misplaced; ///< A run is named after a tag, and lies outside it.
    bool too_long;  ///< A run is named after a tag, and has more frames.
    bool rising;    ///< Each frame has a higher number than the one before.
} survey;

static survey survey_names(const sheet *in) {
    survey found = {.rising = true};
    const char *title = name_at(in, 0);
    for (run frames = {0}; next_run(in, &frames); found.runs++) {
        found.longest_run = ORR_MAX(found.longest_run, frames.count);
        if (frames.first > 0)
            found.rising &= number_at(in, frames.first) > number_at(in, frames.first - 1);
        const char *layer = strrchr(frames.stem, '(');
        found.layer_runs +=
            layer && !strncmp(title, frames.stem, (size_t)(layer + 1 - frames.stem));
        if (!frames.tag) continue;
        orr__atlas_sequence span = frames.tag->frames;
        found.tagged_runs++;
        found.too_long |= frames.count > span.count;
        found.misplaced |=
            frames.first < span.first || frames.first + frames.count > span.first + span.count;
    }
    return found;
}

/// From mid-2019 to early 2022, Aseprite itself moved the tags to make up for empty frames.
static bool moves_tags(const sheet *in) {
    const char *version = cJSON_GetStringValue(orr__json_member(in->file->meta, "version"));
    if (!version) return false;
    if (!strncmp(version, "1.3-beta", 8)) return strtol(version + 8, NULL, 10) <= 14;
    long patch = strncmp(version, "1.2.", 4) ? 0 : strtol(version + 4, NULL, 10);
    return patch >= 14 && patch <= 34;
}

/// Whether the numbers show that Ignore Empty left frames out, which the tags still count. Names
/// may be numbered from 1, so with no gap among them it takes a tag past the end to tell.
static bool skips_frames(const sheet *in) {
    uint32_t count = in->file->frame_count;
    uint32_t first = number_at(in, 0);
    uint32_t last = number_at(in, count - 1);
    bool overruns = in->reach > count;
    if (moves_tags(in) && !overruns) return false;
    // Numbers in other names can mean anything.
    if (!orr__is_sprite_frame(name_at(in, 0)) && !(overruns && in->reach <= last + 1)) return false;
    return last - first >= count || (first > 0 && overruns);
}

/// For names that tell nothing. Tags that fit are taken at their word. Otherwise the sheet may hold
/// each tag's frames in turn, or those of the one tag that is as long.
static bool add_by_place(sheet *in, bool may_be_split) {
    uint32_t count = in->file->frame_count;
    const tag *end = in->tags.items + in->tags.count;
    if (in->reach <= count || (may_be_split && in->length == count)) {
        uint32_t next = 0;
        for (const tag *each = in->tags.items; each < end; next += each++->frames.count) {
            uint32_t first = in->reach <= count ? each->frames.first : next;
            if (!add_clip(in, each, first, each->frames.count, "")) return false;
        }
        return true;
    }
    const tag *match = NULL;
    const tag *past = in->tags.items;
    int matches = 0;
    bool sprite_is_longer = false;
    for (const tag *each = in->tags.items; each < end; each++) {
        if (each->frames.count == count) match = each, matches++;
        if (each->frames.first + each->frames.count == in->reach) past = each;
        sprite_is_longer |= each->frames.first >= (match == each ? 1 : count);
    }
    if (matches == 1 && sprite_is_longer) return add_clip(in, match, 0, count, "");
    return orr__json_fail(&in->file->json, orr__json_member(past->source, "to"),
                          "is %u, outside 0 to %d; export all frames without Ignore Empty, or use "
                          "Split Tags with the default Item Filename",
                          (unsigned)(in->reach - 1), (int)count - 1);
}

/// Slices count the sprite's frames too.
static void move_slice_keys(sheet *in, const run *frames, uint32_t first_key) {
    uint32_t start = in->file->first_frame;
    for (uint32_t i = first_key; i < in->data->keys.count; i++) {
        orr__slice_key *key = &in->data->keys.items[i];
        key->frame = start + place_of(in, frames, key->frame - start);
    }
}

static bool add_clips(sheet *in, uint32_t first_key) {
    uint32_t count = in->file->frame_count;
    if (count == 0) return add_by_place(in, false);
    survey names = survey_names(in);
    bool split_tags = names.tagged_runs == names.runs && !names.too_long &&
                      (names.misplaced || in->reach > count);
    bool restarts = !names.rising && names.tagged_runs == 0;
    if (split_tags || (restarts && names.layer_runs == names.runs)) {
        for (run frames = {0}; next_run(in, &frames);) {
            if (split_tags ? !add_clip(in, frames.tag, frames.first, frames.count, frames.stem)
                           : !add_by_number(in, &frames))
                return false;
        }
        return true;
    }
    if (names.rising && skips_frames(in)) {
        run all = {.count = count};
        move_slice_keys(in, &all, first_key);
        return add_by_number(in, &all);
    }
    if (restarts && strstr(name_at(in, 0), ".ase") && in->tags.count > 1 &&
        in->reach <= names.longest_run) {
        return orr__json_fail(&in->file->json, orr__json_member(in->file->meta, "frameTags"),
                              "does not say which of the sheet's sprites each tag belongs to; "
                              "export with Split Tags, or a sheet for each sprite");
    }
    return add_by_place(in, !names.rising || count == 1); // Split Tags numbers each tag from zero
}

static bool read_tag(sheet *in, const cJSON *source) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse",
                                             NULL};
    orr__json *json = &in->file->json;
    orr__atlas_sequence frames = {.name = orr__json_string(json, source, "name", NULL)};
    // A tag that Aseprite moved, and whose frames were all empty, ends before it starts.
    int from = orr__json_int(json, source, "from", 0, INT32_MAX, ORR_JSON_REQUIRED);
    int to = orr__json_int(json, source, "to", from - moves_tags(in), INT32_MAX, ORR_JSON_REQUIRED);
    frames.first = (uint32_t)from;
    frames.count = (uint32_t)(to - from) + 1;
    frames.direction = (orr_direction)orr__json_choice(json, source, "direction", directions);
    frames.repeat = orr__json_int(json, source, "repeat", 0, INT32_MAX, 0);
    in->reach = ORR_MAX(in->reach, frames.first + frames.count);
    in->length += frames.count;
    return !json->failed &&
           orr__names_add(&in->tag_names, frames.name, strlen(frames.name), in->tags.count) &&
           ORR_PUSH(in->tags, (tag){source, frames});
}

bool orr__atlas_read_tags(orr__atlas_data *data, orr__atlas_file *file, uint32_t first_key) {
    sheet in = {.data = data, .file = file};
    const cJSON *tags = orr__json_array(&file->json, file->meta, "frameTags", false);
    bool ok = true;
    const cJSON *source;
    cJSON_ArrayForEach (source, tags) ok = ok && read_tag(&in, source);
    ok = ok && (in.tags.count == 0 || add_clips(&in, first_key));
    orr__free(in.tags.items);
    orr__names_free(&in.tag_names);
    return ok && !file->json.failed;
}
