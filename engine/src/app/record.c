// Writing a replay.
#include "app/replay.h"

#include <errno.h>
#include <string.h>

static void write_beginning(const orr_app *app, orr__writer *writer) {
    orr__write_string(writer, app->desc.title);
    orr__write_number(writer, app->desc.seed, 8);
    orr__write_number(writer, (uint64_t)app->desc.width, 2);
    orr__write_number(writer, (uint64_t)app->desc.height, 2);
    orr__write_number(writer, (uint64_t)app->view_target.x, 2);
    orr__write_number(writer, (uint64_t)app->view_target.y, 2);
    orr__write_number(writer, app->desc.fullscreen, 1);
    for (uint32_t i = 0; i < app->flags.count; i++) {
        if (!app->flags.items[i].value) continue;
        orr__write_string(writer, app->flags.items[i].name);
        orr__write_string(writer, app->flags.items[i].value);
    }
    orr__write_string(writer, "");
    orr__save_encode(&app->save, writer);
}

/// The game plays on, and only its exit status tells of the loss.
static void give_up(orr_app *app) {
    orr_error_report("%s: cannot go on recording: %s", app->recording->path, strerror(errno));
    orr__tape_close(app->recording);
    app->recording = NULL;
    app->failed = true;
}

static void flush(orr_app *app) {
    if (app->recording && (fflush(app->recording->file) != 0 || ferror(app->recording->file))) {
        give_up(app);
    }
}

bool orr__recording_open(orr_app *app) {
    orr__writer writer = {0};
    orr__block_begin(&writer, &orr__replay_format);
    write_beginning(app, &writer);
    if (orr__block_end(&writer)) app->recording = orr__tape_open(app->desc.record, "wb");
    if (app->recording) {
        const uint8_t *tail = writer.bytes.items + writer.bytes.count - ORR_BLOCK_TAIL;
        app->recording->checksum = orr__load_number(tail, ORR_BLOCK_TAIL);
        fwrite(writer.bytes.items, 1, writer.bytes.count, app->recording->file);
        flush(app);
    }
    orr__free(writer.bytes.items);
    return app->recording != NULL;
}

void orr__recording_add(orr_app *app, orr__record record) {
    if (app->recording && !orr__tape_write(app->recording, record)) give_up(app);
}

void orr__recording_begin_tick(orr_app *app) {
    if (!app->recording) return;
    for (uint32_t i = 0; i < app->input.taken.count; i++) {
        orr__recording_add(app, (orr__record){.event = app->input.taken.items[i]});
    }
    orr__recording_add(app, (orr__record){.event.type = ORR_RECORD_TICK});
    // Before the game runs, so that the replay of a crash includes the tick that crashed.
    flush(app);
}

void orr__recording_finish_tick(orr_app *app) {
    if (!app->recording) return;
    uint64_t hash = orr_scene_hash(app->scene);
    orr__recording_add(app, (orr__record){.event.type = ORR_RECORD_HASH, .hash = hash});
}

void orr__recording_close(orr_app *app) {
    orr__recording_add(app, (orr__record){.event.type = ORR_RECORD_END});
    flush(app);
    if (!orr__tape_close(app->recording)) {
        orr_error_report("cannot finish the recording: %s", strerror(errno));
        app->failed = true;
    }
    app->recording = NULL;
}
