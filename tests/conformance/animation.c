// Replays recorded calls on an animated sprite, and compares its frame and events after each.
#include "conformance.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct event_log {
    char text[256];
} event_log;

static void note(event_log *log, const char *event) {
    size_t length = strlen(log->text);
    snprintf(log->text + length, sizeof log->text - length, "%s ", event);
}

static void on_frame(orr_node sprite, void *log) {
    char event[32];
    snprintf(event, sizeof event, "frame:%d", orr_animation_frame(sprite));
    note(log, event);
}

static void on_loop(orr_node sprite, void *log) {
    (void)sprite;
    note(log, "loop");
}

static void on_complete(orr_node sprite, void *log) {
    (void)sprite;
    note(log, "complete");
}

static orr_clip make_clip(orr_scene *scene, const cJSON *recorded) {
    const cJSON *given = member(recorded, "durations");
    int count = (int)number(recorded, "frames", 1);
    orr_image *images = calloc((size_t)count, sizeof *images);
    float *durations = given ? calloc((size_t)count, sizeof *durations) : NULL;
    for (int i = 0; images && i < count; i++) {
        images[i] = orr_image_open(scene, &(orr_image_desc){.width = 1, .height = 1});
        if (durations) durations[i] = number_at(given, i) / 1000;
    }
    orr_clip clip = orr_clip_create(&(orr_clip_desc){images, count, .durations = durations});
    free(images);
    free(durations);
    return clip;
}

static int repeat_of(bool loop) {
    return loop ? ORR_REPEAT_FOREVER : ORR_REPEAT_ONCE;
}

static void apply(orr_scene *scene, orr_node sprite, const cJSON *step) {
    const char *op = string(step, "op");
    double value = number(step, "value", 0);
    if (strcmp(op, "advance") == 0) {
        orr_scene_step(scene, (float)(value / 1000));
    } else if (strcmp(op, "play") == 0) {
        orr_animation_play(sprite);
    } else if (strcmp(op, "stop") == 0) {
        orr_animation_stop(sprite);
    } else if (strcmp(op, "gotoAndPlay") == 0) {
        orr_animation_goto_and_play(sprite, (int)value);
    } else if (strcmp(op, "gotoAndStop") == 0) {
        orr_animation_goto_and_stop(sprite, (int)value);
    } else if (strcmp(op, "setSpeed") == 0) {
        orr_animation_set_speed(sprite, (float)value);
    } else if (expect(strcmp(op, "setLoop") == 0, "unknown op \"%s\"", op)) {
        orr_animation_set_repeat(sprite, repeat_of(flag(step, "value", false)));
    }
}

static void compare(orr_node sprite, orr_clip clip, const event_log *log, const cJSON *step,
                    int index) {
    event_log wanted = {0};
    const cJSON *event;
    cJSON_ArrayForEach (event, member(step, "events")) note(&wanted, event->valuestring);
    expect(strcmp(log->text, wanted.text) == 0, "step %d: events are [%s], not [%s]", index,
           log->text, wanted.text);

    int frame = (int)number(step, "currentFrame", -1);
    if (expect(orr_animation_frame(sprite) == frame, "step %d: the frame is %d, not %d", index,
               orr_animation_frame(sprite), frame)) {
        orr_clip_desc info = orr_clip_describe(clip);
        orr_image shown = orr_sprite_image(sprite);
        expect(frame < info.count && ORR_SAME(shown, info.images[frame]),
               "step %d: another frame's image is showing", index);
    }
    expect(orr_animation_playing(sprite) == flag(step, "playing", false), "step %d: playing is %d",
           index, orr_animation_playing(sprite));
}

static void run_case(const cJSON *recorded) {
    begin_case(string(recorded, "name"));
    orr_scene *scene = orr_scene_create(NULL);
    event_log log;
    orr_animation_desc desc = {
        .clip = make_clip(scene, recorded),
        .repeat = repeat_of(flag(recorded, "loop", true)),
        .stopped = true,
        .on_frame = on_frame,
        .on_loop = on_loop,
        .on_complete = on_complete,
        .user = &log,
    };
    orr_node sprite = orr_animation_create(orr_scene_world(scene), &desc);
    orr_animation_set_speed(sprite, (float)number(recorded, "speed", 1));
    int index = 0;
    const cJSON *step;
    cJSON_ArrayForEach (step, member(recorded, "steps")) {
        log = (event_log){0};
        apply(scene, sprite, step);
        compare(sprite, desc.clip, &log, step, index++);
    }
    orr_scene_destroy(scene);
}

CONFORMANCE(animation) {
    cJSON *json = load_json(make_path("%s/animation.json", folder));
    const cJSON *recorded;
    cJSON_ArrayForEach (recorded, member(json, "cases")) {
        if (!member(recorded, "quirk")) run_case(recorded);
    }
    cJSON_Delete(json);
}
