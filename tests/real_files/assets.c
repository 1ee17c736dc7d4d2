// Checks the atlases and images that real tools wrote against their expected.json.
#include "records.h"

#include <zlib.h>

static void check_pixels(orr_image image, const cJSON *size, const cJSON *record) {
    CHECK_VEC2(orr_image_pixel_size(image), floor(item(size, 0)), floor(item(size, 1)));
    size_t width = (size_t)item(size, 0);
    size_t bytes = width * (size_t)item(size, 1) * 4;
    uint8_t *pixels = malloc(bytes);
    assert_true(orr_image_read(image, pixels, bytes));
    for (size_t i = 0; i < bytes; i += 4) {
        if (pixels[i + 3] == 0) memset(pixels + i, 0, 4);
    }
    const char *crc = cJSON_GetStringValue(member(record, "crc32"));
    if (crc) assert_int_equal(crc32(0, pixels, (unsigned)bytes), strtoul(crc, NULL, 16));
    const cJSON *rgb = member(record, "rgb_at_100_70");
    for (int i = 0; rgb && i < 3; i++) {
        CHECK_NEAR(pixels[4 * (70 * width + 100) + (size_t)i], item(rgb, i), 3);
    }
    free(pixels);
}

static void check_image(const char *path, const cJSON *record) {
    orr_image image = orr_image_open(test_scene(), &(orr_image_desc){.path = path});
    if (member(record, "error")) {
        assert_true(ORR_IS_NULL(image));
        CHECK_ERROR("arithmetic coding");
    } else {
        check_pixels(image, member(record, "size"), record);
    }
}

static void check_frame(orr_atlas atlas, const cJSON *sample, double scale) {
    int index = (int)number(sample, "index");
    assert_string_equal(orr_atlas_image_name(atlas, index), member(sample, "name")->valuestring);
    orr_image image = orr_atlas_image(atlas, orr_atlas_image_name(atlas, index));
    check_pixels(image, member(sample, "source_size"), sample);
    CHECK_NEAR(orr_image_size(image).x * scale, orr_image_pixel_size(image).x, 1e-3);

    const cJSON *pivot = member(sample, member(sample, "anchor") ? "anchor" : "pivot");
    CHECK_VEC2(orr_image_pivot(image), pivot ? item(pivot, 0) : 0.5, pivot ? item(pivot, 1) : 0.5);
    const cJSON *wanted = member(sample, "borders_ltrb");
    orr_borders borders = orr_image_borders(image);
    const float edges[] = {borders.left, borders.top, borders.right, borders.bottom};
    for (int i = 0; i < 4; i++) CHECK_NEAR(edges[i] * scale, wanted ? item(wanted, i) : 0, 1e-3);
}

/// Plays two cycles, and looks in the middle of each frame.
static void check_cycle(orr_atlas atlas, orr_clip clip, const cJSON *record) {
    orr_node sprite = orr_animation_create(
        test_world(), &(orr_animation_desc){.clip = clip, .repeat = ORR_REPEAT_FOREVER});
    const cJSON *cycle = member(record, "cycle");
    int length = cJSON_GetArraySize(cycle);
    float seconds = 0;
    for (int i = 0; i < 2 * length; i++) {
        int frame = (int)item(cycle, i % length);
        float duration = orr_atlas_image_duration(atlas, frame);
        orr_scene_step(test_scene(), duration / 2);
        assert_int_equal(orr_sprite_image(sprite).index, orr_atlas_image_at(atlas, frame).index);
        orr_scene_step(test_scene(), duration / 2);
        seconds += duration;
    }
    CHECK_NEAR(seconds * 1000 / 2, number(record, "cycle_ms"), 0.01);
    orr_node_destroy(sprite);
}

static void check_clip(orr_atlas atlas, int index, const cJSON *record) {
    assert_string_equal(orr_atlas_clip_name(atlas, index), member(record, "name")->valuestring);
    orr_clip clip = orr_atlas_clip_at(atlas, index);
    CHECK_NEAR(orr_clip_describe(clip).count, number(record, "length"), 0);
    CHECK_NEAR(orr_clip_describe(clip).repeat,
               member(record, "repeat") ? number(record, "repeat") : 0, 0);
    if (member(record, "cycle")) check_cycle(atlas, clip, record);
}

static void check_atlas(const char *path, const cJSON *record) {
    orr_atlas atlas = orr_atlas_open(test_scene(), &(orr_atlas_desc){.path = path});
    const char *count = member(record, "related") ? "frame_count_with_related" : "frame_count";
    CHECK_NEAR(orr_atlas_image_count(atlas), number(record, count), 0);
    const cJSON *entry;
    cJSON_ArrayForEach (entry, member(record, "samples")) {
        check_frame(atlas, entry, number(record, "scale"));
    }
    int index = 0;
    cJSON_ArrayForEach (entry, member(record, "animations")) check_clip(atlas, index++, entry);
    if (!member(record, "related")) assert_int_equal(orr_atlas_clip_count(atlas), index);
    index = 0;
    cJSON_ArrayForEach (entry, member(record, "durations_ms")) {
        CHECK_NEAR(orr_atlas_image_duration(atlas, index++) * 1000, entry->valuedouble, 1e-3);
    }
    cJSON_ArrayForEach (entry, member(record, "slices")) {
        orr_area area = orr_atlas_slice(atlas, member(entry, "name")->valuestring, 0).area;
        const int bounds[] = {area.x, area.y, area.width, area.height};
        for (int i = 0; i < 4; i++) CHECK_NEAR(bounds[i], item(member(entry, "bounds"), i), 0);
    }
}

TEST(real_images_have_their_recorded_pixels) {
    check_folder("images", check_image);
}

TEST(real_atlases_have_their_recorded_frames_clips_and_slices) {
    check_folder("atlases", check_atlas);
}
