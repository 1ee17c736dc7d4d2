#include "text/bar_font.h"

static orr_vec2 measure_bars(orr_text_desc desc) {
    desc.font = bar_font(test_scene());
    desc.size = 16;
    return orr_text_measure(test_scene(), &desc);
}

#define BARS(...) measure_bars((orr_text_desc){__VA_ARGS__})

static float width_of(const char *string) {
    return orr_text_measure(test_scene(), &(orr_text_desc){.text = string}).x;
}

TEST(a_text_measures_its_advances_by_its_lines) {
    CHECK_VEC2(BARS(.text = "CA C"), 28, 16);
    CHECK_VEC2(BARS(.text = "C\nCCC\n"), 24, 48);
    CHECK_VEC2(BARS(.text = "C\r\nC\rC"), 8, 48);
    CHECK_VEC2(BARS(.text = ""), 0, 16);
    CHECK_VEC2(BARS(.text = "C\nC", .line_height = 1.5f), 8, 48);
    CHECK_VEC2(BARS(.text = "CCC", .letter_spacing = 3), 30, 16);
}

TEST(pairs_are_kerned) {
    CHECK_VEC2(BARS(.text = "AB"), 15, 16);
    CHECK_VEC2(BARS(.text = "BA"), 16, 16);
    assert_true(width_of("AV") < width_of("A") + width_of("V") - 0.5f);
}

TEST(digits_have_one_width_and_punctuation_keeps_its_own) {
    assert_true(width_of("Score 1111.") == width_of("Score 7048."));
    assert_true(width_of(".") < width_of("0") / 2);
}

TEST(tabs_advance_to_stops_four_spaces_apart) {
    CHECK_VEC2(BARS(.text = "C\tC"), 24, 16);
    CHECK_VEC2(BARS(.text = "CC\tC"), 40, 16);
}

TEST(lines_break_after_spaces_and_hyphens_and_between_ideographs) {
    CHECK_VEC2(BARS(.text = "CC CC CC", .wrap_width = 36), 36, 32);
    CHECK_VEC2(BARS(.text = "CC CC CC", .wrap_width = 35), 16, 48);
    CHECK_VEC2(BARS(.text = "CC       CC", .wrap_width = 20), 16, 32);
    CHECK_VEC2(BARS(.text = "CC-CCC", .wrap_width = 40), 24, 32);
    CHECK_VEC2(BARS(.text = "C 一一一", .wrap_width = 30), 28, 32);
}

TEST(a_minus_sign_stays_with_its_number) {
    CHECK_VEC2(BARS(.text = "C -12", .wrap_width = 30), 24, 32);
}

TEST(a_word_too_long_for_any_line_breaks_between_letters) {
    CHECK_VEC2(BARS(.text = "CCCCC", .wrap_width = 20), 16, 48);
    CHECK_VEC2(BARS(.text = "CCC", .wrap_width = 1), 8, 48);
}

TEST(wrapped_text_fits_and_keeps_its_lines_at_its_own_width) {
    static const char *const words[] = {"a ", "orbit ", "Twelve ", "4096 ", "far-off ", "é ", "\n"};
    orr_random *random = orr_scene_random(test_scene());
    for (int round = 0; round < 200; round++) {
        char string[256] = "";
        for (int i = 0, used = 0; i < 20; i++)
            used += snprintf(string + used, sizeof string - (size_t)used, "%s",
                             words[orr_random_int(random, 0, 6)]);
        orr_text_desc desc = {.text = string, .wrap_width = orr_random_float(random, 30, 400)};
        orr_vec2 size = orr_text_measure(test_scene(), &desc);
        assert_true(size.x <= desc.wrap_width + 0.01f);
        desc.wrap_width = size.x;
        CHECK_VEC2(orr_text_measure(test_scene(), &desc), size.x, size.y);
    }
}

TEST(bounds_follow_the_anchor_and_every_setter) {
    orr_node text = orr_text_create(
        test_world(),
        &(orr_text_desc){.text = "CC CC", .font = bar_font(test_scene()), .size = 16});
    CHECK_RECT(orr_node_own_bounds(text), 0, 0, 36, 16);
    orr_node_set_anchor(text, (orr_vec2){0.5f, 1});
    CHECK_RECT(orr_node_own_bounds(text), -18, -16, 36, 16);
    orr_text_set_wrap_width(text, 20);
    CHECK_RECT(orr_node_own_bounds(text), -8, -32, 16, 32);
    orr_text_set_size(text, 8);
    CHECK_RECT(orr_node_own_bounds(text), -9, -8, 18, 8);
    orr_text_set_string(text, "C");
    CHECK_RECT(orr_node_own_bounds(text), -2, -8, 4, 8);
    orr_node_set_scale(test_world(), (orr_vec2){7.3f, 7.3f});
    CHECK_RECT(orr_node_own_bounds(text), -2, -8, 4, 8);
    orr_text_set_size(text, 0);
    CHECK_RECT(orr_node_own_bounds(text), 0, 0, 0, 0);
}

TEST(strings_are_literal_and_may_come_from_the_text_itself) {
    orr_node text = orr_text_create(test_world(), &(orr_text_desc){.text = "100%s %n"});
    assert_string_equal(orr_text_string(text), "100%s %n");
    orr_text_set_string(text, orr_text_string(text) + 3);
    orr_text_printf(text, "%s and %s: %d", orr_text_string(text), orr_text_string(text), 7);
    assert_string_equal(orr_text_string(text), "%s %n and %s %n: 7");
}

TEST(any_bytes_can_be_laid_out) {
    static const char *const odd[] = {"\xD7\x90",     "\xCC\x81", "\xD9\xA1",
                                      "\xE2\x80\x8B", "7",        "\t"};
    orr_random *random = orr_scene_random(test_scene());
    orr_node text = orr_text_create(test_world(), &(orr_text_desc){.wrap_width = 60});
    for (int round = 0; round < 2000; round++) {
        char string[64] = "";
        for (int used = 0; used < 20;) {
            char byte[2] = {(char)orr_random_int(random, 1, 255)};
            int pick = orr_random_int(random, 0, 11);
            used += snprintf(string + used, 8, "%s", pick < 6 ? odd[pick] : byte);
        }
        orr_text_set_string(text, string);
        assert_string_equal(orr_text_string(text), string);
        assert_true(orr_node_size(text).x < 61);
    }
}

TEST(mistakes_are_reported_and_change_nothing) {
    orr_node text = orr_text_create(test_world(), &(orr_text_desc){.text = "kept"});
    orr_vec2 size = orr_node_size(text);
    orr_text_set_size(text, NAN);
    CHECK_ERROR("orr_text_set_size: size");
    orr_text_set_wrap_width(text, -1);
    CHECK_ERROR("orr_text_set_wrap_width: width");
    orr_text_set_string(text, NULL);
    CHECK_ERROR("string is NULL");
    orr_text_printf(text, "%*d", ORR_MAX_TEXT_BYTES + 1, 0);
    CHECK_ERROR("longer than 1048576 bytes");
    assert_string_equal(orr_text_string(text), "kept");
    CHECK_VEC2(orr_node_size(text), size.x, size.y);

    orr_text_set_string(test_world(), "x");
    CHECK_ERROR("text");
    assert_true(ORR_IS_NULL(orr_text_create(test_world(), &(orr_text_desc){.align = 3})));
    CHECK_ERROR("align");
    orr_node_destroy(text);
    assert_string_equal(orr_text_string(text), "");
    CHECK_ERROR("orr_text_string");
}

TEST(a_failed_allocation_keeps_the_old_string) {
    orr_node text = orr_text_create(test_world(), &(orr_text_desc){.text = "a"});
    for (size_t nth = 1;; nth++) {
        test_fail_allocation(nth);
        orr_text_printf(text, "%0200d", 1);
        test_fail_allocation(0);
        if (!test_take_errors()) break;
        assert_string_equal(orr_text_string(text), "a");
    }
    assert_int_equal(strlen(orr_text_string(text)), 200);
}
