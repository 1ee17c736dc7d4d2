#include "scene/animation/clip.h"

#define SHORTEST_FRAME 1e-4f
#define LONGEST_FRAME 1e6f

static void free_frames(orr_scene *scene, orr__clip_frames *frames) {
    for (int i = 0; i < frames->count; i++) {
        orr__image_drop(scene, orr__handle_slot(frames->images[i].index));
    }
    orr__free(frames->images);
    *frames = (orr__clip_frames){0};
}

void orr__clip_drop(orr__clip *clip) {
    if (clip && --clip->users == 0) orr__free(clip);
}

static void destroy_clip(orr_scene *scene, void *object) {
    orr__clip *clip = object;
    free_frames(scene, &clip->frames);
    orr__clip_drop(clip);
}

static const orr__resource_type clip_type = {"clip", destroy_clip};

orr__clip *orr__clip_get(orr_clip clip, const char *caller) {
    return orr__resource_get(ORR_HANDLE(clip), &clip_type, caller);
}

void orr__clip_remove(orr_clip clip) {
    orr__resource_remove(ORR_HANDLE(clip), &clip_type, NULL);
}

bool orr__clip_fill(orr_scene *scene, orr__clip *clip, const orr_clip_desc *desc) {
    orr__clip_frames frames = {desc->count, .direction = desc->direction,
                               .repeat = ORR_MAX(desc->repeat, 0)};
    frames.images = orr__alloc((size_t)desc->count, sizeof(orr_image) + sizeof(float));
    if (!frames.images) return false;
    frames.durations = (float *)(frames.images + desc->count);
    float usual = desc->fps > 0 ? 1 / desc->fps : ORR_DEFAULT_FRAME_TIME;
    for (int i = 0; i < desc->count; i++) {
        frames.images[i] = desc->images[i];
        orr__image_hold(scene, desc->images[i], NULL);
        frames.durations[i] = desc->durations ? desc->durations[i] : usual;
        frames.total += (double)frames.durations[i];
    }
    free_frames(scene, &clip->frames);
    clip->frames = frames;
    return true;
}

bool orr__check_fps(float fps, const char *caller) {
    if (fps == 0 || (fps >= 1 / LONGEST_FRAME && fps <= 1 / SHORTEST_FRAME)) return true;
    return orr_error_report("%s: fps is %g, outside 0.000001 to 10000", caller, (double)fps);
}

static bool check_frames(const orr_clip_desc *desc, const char *caller) {
    for (int i = 0; i < desc->count; i++) {
        if (!orr_image_alive(desc->images[i])) {
            return orr_error_report("%s: images[%d] is null or dead", caller, i);
        }
        if (orr__handle_scene(desc->images[i].index) != orr__handle_scene(desc->images[0].index)) {
            return orr_error_report("%s: images[%d] belongs to another scene", caller, i);
        }
        float duration = desc->durations ? desc->durations[i] : 1;
        if (!(duration >= SHORTEST_FRAME && duration <= LONGEST_FRAME)) {
            return orr_error_report("%s: durations[%d] is %g, outside 0.0001 to 1000000 seconds",
                                    caller, i, (double)duration);
        }
    }
    return true;
}

orr_clip orr_clip_create(const orr_clip_desc *desc) {
    if (!ORR_CHECK_POINTER(desc) || !ORR_CHECK_POINTER(desc->images) ||
        !ORR_CHECK_RANGE(desc->count, 1, INT32_MAX) ||
        !ORR_CHECK_RANGE(desc->direction, ORR_DIRECTION_FORWARD, ORR_DIRECTION_PING_PONG_REVERSE) ||
        !ORR_CHECK_RANGE(desc->repeat, ORR_REPEAT_FOREVER, INT32_MAX) ||
        !orr__check_fps(desc->fps, __func__) || !check_frames(desc, __func__)) {
        return (orr_clip){0};
    }
    orr_scene *scene = orr__handle_scene(desc->images[0].index);
    orr__clip *clip = orr__alloc(1, sizeof *clip);
    if (!clip || !orr__clip_fill(scene, clip, desc)) {
        orr__free(clip);
        return (orr_clip){0};
    }
    clip->users = 1;
    orr__handle handle = orr__resource_add(scene, &clip_type, clip);
    return (orr_clip){handle.index, handle.generation};
}

void orr_clip_destroy(orr_clip clip) {
    const orr__clip *record = orr__clip_get(clip, __func__);
    if (record && record->in_atlas) {
        orr_error_report("%s: the clip belongs to an atlas; release that instead", __func__);
    } else {
        orr__clip_remove(clip);
    }
}

orr_clip_desc orr_clip_describe(orr_clip clip) {
    const orr__clip *record = orr__clip_get(clip, __func__);
    if (!record) return (orr_clip_desc){0};
    const orr__clip_frames *frames = &record->frames;
    return (orr_clip_desc){.images = frames->images,
                           .count = frames->count,
                           .durations = frames->durations,
                           .fps = (float)(frames->count / frames->total),
                           .direction = frames->direction,
                           .repeat = frames->repeat};
}
