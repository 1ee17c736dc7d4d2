// Playing a replay.
#include "app/replay.h"
#include "app/flags.h"

#include <string.h>

/// Room for the largest save, and any command line.
enum { LARGEST_BEGINNING = 2 * ORR_MAX_SAVE_SIZE };

static bool report_damage(const orr__tape *tape, const char *cause) {
    return orr_error_report("%s: the replay is damaged: %s", tape->path, cause);
}

static int read_side(orr__reader *reader, uint64_t most) {
    uint64_t side = orr__read_number(reader, 2);
    reader->failed |= side < 1 || side > most;
    return (int)side;
}

/// The recorded flags stand in for those of this command line.
static bool read_flags(orr_app *app, orr__reader *reader) {
    for (uint32_t i = 0; i < app->flags.count; i++) {
        orr__free(app->flags.items[i].value);
        app->flags.items[i].value = NULL;
    }
    for (const char *name; *(name = orr__read_string(reader));) {
        const char *value = orr__read_string(reader);
        const orr_flag *known = orr__flag_find(app->desc.flags, name, strlen(name));
        if (!known || !orr__flag_allows(known, value)) {
            return orr_error_report("%s: was recorded with --%s%s%s, which this program lacks",
                                    app->replay->path, name, *value ? " " : "", value);
        }
        orr__flag_value *flag = &app->flags.items[known - app->desc.flags];
        orr__free(flag->value);
        flag->value = orr__copy_string(value);
        if (!flag->value) return false;
    }
    return true;
}

static bool read_beginning(orr_app *app, orr__reader *reader, bool size_given) {
    orr__tape *tape = app->replay;
    const char *title = orr__read_string(reader);
    app->desc.seed = orr__read_number(reader, 8);
    app->desc.width = read_side(reader, ORR_MAX_IMAGE_SIDE);
    app->desc.height = read_side(reader, ORR_MAX_IMAGE_SIDE);
    int width = read_side(reader, 2 * ORR_MAX_IMAGE_SIDE);
    int height = read_side(reader, 2 * ORR_MAX_IMAGE_SIDE);
    app->desc.fullscreen = orr__read_number(reader, 1) != 0;
    if (reader->failed) return report_damage(tape, "its sizes are impossible");
    if (strcmp(title, app->desc.title) != 0) {
        return orr_error_report("%s: is a replay of \"%s\", not of \"%s\"", tape->path, title,
                                app->desc.title);
    }

    tape->first_target = (orr_vec2){(float)width, (float)height};
    tape->sizes_target = !size_given && app->desc.output != ORR_OUTPUT_WINDOW;
    if (tape->sizes_target) {
        app->desc.window_width = width;
        app->desc.window_height = height;
    }
    if (!read_flags(app, reader)) return false;
    orr__verdict verdict = orr__save_decode(&app->save, reader);
    if (verdict == ORR_READ_DAMAGED) report_damage(tape, "its save is malformed");
    return verdict == ORR_READ_GOOD;
}

static bool load_beginning(orr_app *app, bool size_given) {
    orr__tape *tape = app->replay;
    uint8_t head[ORR_BLOCK_HEAD] = {0};
    size_t size = fread(head, 1, sizeof head, tape->file);
    size_t claimed = (size_t)ORR_MIN(orr__block_size(head), LARGEST_BEGINNING);
    uint8_t *bytes = orr__realloc(NULL, claimed, 1);
    if (!bytes) return false;
    memcpy(bytes, head, size);
    size += fread(bytes + size, 1, claimed - size, tape->file);

    orr__reader reader = {bytes, size, false};
    bool good = orr__block_open(&reader, &orr__replay_format, tape->path) == ORR_READ_GOOD &&
                read_beginning(app, &reader, size_given);
    if (good) tape->checksum = orr__load_number(bytes + size - ORR_BLOCK_TAIL, ORR_BLOCK_TAIL);
    orr__free(bytes);
    return good;
}

/// Reads to the end and counts the ticks, so that a damaged file is refused before anything runs.
static bool check_records(orr__tape *tape) {
    orr__record record = {0};
    orr__verdict verdict = ORR_READ_GOOD;
    while (verdict == ORR_READ_GOOD && record.event.type != ORR_RECORD_END) {
        bool hash_is_due = record.event.type == ORR_RECORD_TICK;
        verdict = orr__tape_read(tape, &record);
        if (verdict != ORR_READ_GOOD) break;
        if ((record.event.type == ORR_RECORD_HASH) != hash_is_due) verdict = ORR_READ_DAMAGED;
        tape->ticks += record.event.type == ORR_RECORD_TICK;
    }
    long long ticks = tape->ticks;
    if (ferror(tape->file)) return orr_error_report("%s: cannot be read", tape->path);
    if (verdict == ORR_READ_DAMAGED) {
        return orr_error_report("%s: the replay is damaged: a record after tick %lld is wrong",
                                tape->path, ticks);
    }
    if (verdict == ORR_READ_UNABLE) {
        orr_error_report("%s: the replay is cut short; playing its %lld ticks", tape->path, ticks);
        return true;
    }
    return fgetc(tape->file) == EOF || report_damage(tape, "something follows its end");
}

bool orr__replay_open(orr_app *app, const orr__launch *launch) {
    orr__tape *tape = app->replay = orr__tape_open(app->desc.replay, "rb");
    if (!tape || !load_beginning(app, launch->size_given)) return false;
    long first_record = ftell(tape->file);
    uint64_t first_checksum = tape->checksum;
    if (!check_records(tape)) return false;
    tape->checksum = first_checksum;
    if (app->tick_limit < 0 || app->tick_limit > tape->ticks) app->tick_limit = tape->ticks;
    return fseek(tape->file, first_record, SEEK_SET) == 0 ||
           orr_error_report("%s: cannot be read", tape->path);
}

static void play(orr_app *app, orr__record record) {
    orr_vec2 value = record.event.value;
    switch (record.event.type) {
    case ORR_RECORD_HASH:
        if (record.hash == orr_scene_hash(app->scene)) break;
        orr_error_report("%s: the replay drifts: tick %lld differs from the recording",
                         app->replay->path, (long long)app->ticks);
        orr_app_fail(app);
        break;
    case ORR_RECORD_VIEW:
        if (app->replay->sizes_target) orr__app_set_target(app, (int)value.x, (int)value.y);
        orr__app_set_view(app, value);
        break;
    case ORR_RECORD_FRAME:
        app->input.newest_pointer = value;
        orr__app_call_frame(app, record.dt);
        break;
    case ORR_RECORD_END: break;
    default:
        if (!ORR_PUSH(app->input.queue, record.event)) orr_app_fail(app);
    }
}

void orr__replay_continue(orr_app *app) {
    orr__record record;
    while (orr__tape_read(app->replay, &record) == ORR_READ_GOOD) {
        if (record.event.type == ORR_RECORD_TICK) return;
        play(app, record);
    }
    if (app->ticks < app->replay->ticks) {
        orr_error_report("%s: changed while it was being played", app->replay->path);
        orr_app_fail(app);
    }
}
