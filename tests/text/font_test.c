#include "text/bar_font.h"

static orr_font open_file(const font_file *file) {
    const char *path = test_write("bars.ttf", file->bytes, file->size);
    return orr_font_open(test_scene(), &(orr_font_desc){.path = path});
}

static uint8_t *tag_of(font_file *file, const char *tag) {
    uint8_t *entry = file->bytes + 12;
    while (memcmp(entry, tag, 4) != 0) entry += 16;
    return entry;
}

TEST(a_text_keeps_its_font_after_the_release) {
    font_file file = bar_font_file();
    orr_text_desc desc = {.font = open_file(&file), .size = 16};
    orr_node text = orr_text_create(test_world(), &desc);
    orr_font_release(desc.font);
    orr_text_set_string(text, "CCC");
    CHECK_VEC2(orr_node_size(text), 24, 16);

    assert_true(ORR_IS_NULL(orr_text_create(test_world(), &desc)));
    CHECK_ERROR("font");
    orr_font_release(desc.font);
    CHECK_ERROR("orr_font_release");
}

TEST(a_failed_allocation_anywhere_leaves_the_text_to_be_drawn_later) {
    bool failed = true;
    for (size_t nth = 1; failed; nth++) {
        orr_app *app = orr_app_create(&(orr_app_desc){
            .output = ORR_OUTPUT_OFFSCREEN, .width = 40, .height = 16, .background = orr_rgb(0)});
        orr_text_desc desc = {.text = "AC", .size = 16};
        test_fail_allocation(nth);
        desc.font = bar_font(orr_app_scene(app));
        orr_node text = orr_text_create(orr_app_root(app), &desc);
        orr_app_frame(app);
        test_fail_allocation(0);
        failed = test_take_errors() > 0;
        char heights[32];
        read_bars(take_picture(app), 12, heights);
        orr_app_destroy(app);
        if (!ORR_IS_NULL(desc.font)) assert_string_equal(heights, ORR_IS_NULL(text) ? "" : "13");
    }
}

TEST(another_scenes_font_is_refused) {
    orr_app *app = test_app_with(&(orr_app_desc){.output = ORR_OUTPUT_NONE});
    font_file file = bar_font_file();
    orr_font font = orr_font_load(app, test_write("données/é.ttf", file.bytes, file.size));
    assert_true(ORR_IS_NULL(orr_text_create(test_world(), &(orr_text_desc){.font = font})));
    CHECK_ERROR("another scene");
}

TEST(a_font_cut_short_anywhere_is_refused) {
    font_file file = bar_font_file();
    file.size -= 1;
    assert_true(ORR_IS_NULL(open_file(&file)));
    CHECK_ERROR("bars.ttf: cut short: table \"maxp\"");
    while (file.size-- > 0) {
        orr_font_desc desc = {.path = "bars.ttf", .bytes = file.bytes, .byte_count = file.size};
        assert_true(ORR_IS_NULL(orr_font_open(test_scene(), &desc)));
        CHECK_ERROR("bars.ttf: ");
    }
}

TEST(a_font_without_a_needed_table_is_refused) {
    static const char *const needed[] = {"cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp"};
    for (size_t i = 0; i < sizeof needed / sizeof *needed; i++) {
        font_file file = bar_font_file();
        tag_of(&file, needed[i])[3] = '!';
        assert_true(ORR_IS_NULL(open_file(&file)));
        CHECK_ERROR("bars.ttf: ");
    }
}

/// Gives a table its checksum, which the file is written without, and returns its first byte.
static uint8_t *sign(font_file *file, const char *tag) {
    uint8_t *entry = tag_of(file, tag);
    uint8_t *table = file->bytes + (entry[10] << 8 | entry[11]);
    uint32_t sum = 0;
    for (int i = 0; i < (entry[14] << 8 | entry[15]); i++)
        sum += (uint32_t)table[i] << (24 - i % 4 * 8);
    for (int i = 0; i < 4; i++) entry[4 + i] = (uint8_t)(sum >> (24 - i * 8));
    return table;
}

TEST(a_changed_byte_in_the_letters_is_refused_but_a_stale_sum_of_the_header_is_not) {
    static const char *const summed[] = {"cmap", "glyf", "hmtx", "kern", "loca", "maxp"};
    for (size_t i = 0; i < sizeof summed / sizeof *summed; i++) {
        font_file file = bar_font_file();
        uint8_t *table = sign(&file, summed[i]);
        sign(&file, "head")[7]++; // the font's revision
        assert_false(ORR_IS_NULL(open_file(&file)));
        table[21] ^= 1;
        assert_true(ORR_IS_NULL(open_file(&file)));
        assert_non_null(strstr(orr_error_last(), summed[i]));
        CHECK_ERROR("fails its checksum");
    }
}

TEST(what_is_no_font_is_named) {
    assert_true(ORR_IS_NULL(open_file(&(font_file){"<html>Not found</html>", 22})));
    CHECK_ERROR("bars.ttf: not a TrueType or OpenType font");
    orr_font_open(test_scene(), &(orr_font_desc){.path = "absent.ttf"});
    CHECK_ERROR("absent.ttf");
    orr_font_open(test_scene(), &(orr_font_desc){0});
    CHECK_ERROR("path is NULL");
}

TEST(a_font_with_changed_bytes_is_refused_or_draws) {
    orr_app *app = test_app(64, 32);
    orr_random *random = orr_scene_random(orr_app_scene(app));
    int accepted = 0;
    for (int round = 0; round < 400; round++) {
        font_file file = bar_font_file();
        for (int i = 0; i < 4; i++)
            file.bytes[orr_random_int(random, 0, (int)file.size - 1)] =
                (uint8_t)orr_random_int(random, 0, 255);
        orr_font_desc desc = {.path = "bars.ttf", .bytes = file.bytes, .byte_count = file.size};
        orr_font font = orr_font_open(orr_app_scene(app), &desc);
        if (ORR_IS_NULL(font)) {
            CHECK_ERROR("bars.ttf: ");
            continue;
        }
        accepted++;
        orr_text_create(orr_app_root(app), &(orr_text_desc){.text = "AB 1?", .font = font});
        orr_app_frame(app);
        orr_scene_clear(orr_app_scene(app));
        orr_font_release(font);
    }
    assert_in_range(accepted, 100, 399);
}
