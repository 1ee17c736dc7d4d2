// Opens each recorded pack, and compares every frame with the picture that was packed.
#include "conformance.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 64 };

/// The colour of a clear pixel means nothing, and trimming does not keep it.
static size_t count_differences(const uint8_t *a, const uint8_t *b, size_t size) {
    size_t count = 0;
    for (size_t i = 0; i < size; i += 4)
        count += (a[i + 3] || b[i + 3]) && memcmp(a + i, b + i, 4) != 0;
    return count;
}

static void compare(orr_image frame, orr_image source, const char *name) {
    orr_vec2 got = orr_image_pixel_size(frame);
    orr_vec2 wanted = orr_image_pixel_size(source);
    if (!expect(wanted.x > 0 && got.x == wanted.x && got.y == wanted.y,
                "%s is %g by %g, not %g by %g", name, got.x, got.y, wanted.x, wanted.y)) {
        return;
    }
    size_t size = (size_t)got.x * (size_t)got.y * 4;
    uint8_t *pixels = calloc(2, size);
    bool read = orr_image_read(frame, pixels, size) && orr_image_read(source, pixels + size, size);
    size_t wrong = read ? count_differences(pixels, pixels + size, size) : size / 4;
    expect(wrong == 0, "%s has %zu wrong pixels", name, wrong);
    free(pixels);
}

static void check_frame(orr_scene *scene, orr_atlas atlas, int index, const char *folder) {
    const char *name = orr_atlas_image_name(atlas, index);
    size_t length = strlen(name);
    if (length > 4 && strcmp(name + length - 4, ".png") == 0) length -= 4;
    path file = make_path("%s/atlases/source/%.*s.png", folder, (int)length, name);
    compare(orr_atlas_image(atlas, name),
            orr_image_open(scene, &(orr_image_desc){.path = file.text}), name);
}

static void check_sequence(orr_atlas atlas) {
    orr_clip_desc clip = orr_clip_describe(orr_atlas_clip(atlas, "Explosion/"));
    int listed = 0;
    for (int i = 0; i < orr_atlas_image_count(atlas); i++) {
        const char *name = orr_atlas_image_name(atlas, i);
        if (strncmp(name, "Explosion/", 10) != 0) continue;
        listed++;
        long place = strtol(name + 10, NULL, 10);
        orr_image image = orr_atlas_image_at(atlas, i);
        expect(place < clip.count && ORR_SAME(clip.images[place], image), "%s is misplaced", name);
    }
    expect(clip.count == listed, "the clip has %d frames, not %d", clip.count, listed);
}

static void run_pack(const cJSON *pack, const char *folder) {
    begin_case(string(pack, "name"));
    static path files[MAX_FILES];
    const char *paths[MAX_FILES] = {0};
    int count = 0;
    const cJSON *file;
    cJSON_ArrayForEach (file, member(pack, "files")) {
        if (!expect(count < MAX_FILES, "too many files")) return;
        files[count] = make_path("%s/atlases/%s", folder, file->valuestring);
        paths[count] = files[count].text;
        count++;
    }
    orr_scene *scene = orr_scene_create(NULL);
    orr_atlas atlas = orr_atlas_open(
        scene,
        &(orr_atlas_desc){.path = paths[0], .more_paths = paths + 1, .more_path_count = count - 1});
    if (expect(!ORR_IS_NULL(atlas), "%s", orr_error_last())) {
        int frames = orr_atlas_image_count(atlas);
        expect(frames == number(pack, "frames", 0), "it has %d frames", frames);
        for (int i = 0; i < frames; i++) check_frame(scene, atlas, i, folder);
        check_sequence(atlas);
    }
    orr_scene_destroy(scene);
}

CONFORMANCE(atlases) {
    cJSON *json = load_json(make_path("%s/atlases/index.json", folder));
    const cJSON *pack;
    cJSON_ArrayForEach (pack, member(json, "packs")) {
        if (!member(pack, "quirk")) run_pack(pack, folder);
    }
    cJSON_Delete(json);
}
