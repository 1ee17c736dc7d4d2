#include "fixtures.h"

static orr_image decode(const void *bytes, size_t size) {
    return orr_image_open(test_scene(),
                          &(orr_image_desc){.path = "art", .bytes = bytes, .byte_count = size});
}

static orr_file small_png(void) {
    return *test_read(write_numbered("small.png", 9, 7));
}

TEST(a_saved_image_opens_with_the_same_straight_pixels) {
    const char *path = test_path("glass.png");
    assert_true(orr_image_save(test_image(test_scene(), 3, 2, 0xFF804010), path));
    orr_image image = open_image(path);
    CHECK_VEC2(orr_image_size(image), 3, 2);
    CHECK_VEC2(orr_image_pivot(image), 0.5, 0.5);
    assert_int_equal(pixel_at(image, 2, 1), 0xFF804010);
}

TEST(a_file_opened_twice_is_one_image_that_takes_two_releases) {
    const char *path = write_numbered("a.png", 4, 4);
    orr_image image = open_image(path);
    orr_image again = open_image(path);
    CHECK_SAME(image, again);
    orr_image_release(image);
    assert_true(orr_image_alive(image));
    orr_image_release(image);
    assert_false(orr_image_alive(image));
    again = open_image(path);
    assert_true(orr_image_alive(again) && !orr_image_alive(image));
}

TEST(another_resolution_of_a_file_is_another_image) {
    const char *path = write_numbered("a.png", 8, 4);
    orr_image plain = open_image(path);
    orr_image sharp = orr_image_open(test_scene(), &(orr_image_desc){path, .resolution = 2});
    CHECK_VEC2(orr_image_size(plain), 8, 4);
    CHECK_VEC2(orr_image_size(sharp), 4, 2);
    CHECK_VEC2(orr_image_pixel_size(sharp), 8, 4);
}

TEST(files_opened_and_released_at_random_are_always_found_again) {
    enum { FILES = 60 };
    const char *paths[FILES];
    orr_image images[FILES] = {0};
    for (int i = 0; i < FILES; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d.png", i);
        paths[i] = write_numbered(name, 1, 1);
    }
    orr_random random = {5};
    for (int round = 0; round < 3000; round++) {
        int i = orr_random_int(&random, 0, FILES - 1);
        orr_image opened = open_image(paths[i]);
        if (orr_image_alive(images[i])) {
            CHECK_SAME(opened, images[i]);
            orr_image_release(opened);
            orr_image_release(opened);
        }
        images[i] = opened;
    }
}

TEST(a_sprite_shows_a_checkerboard_once_its_image_is_gone) {
    orr_image image = numbered_image(200, 100);
    orr_node sprite = orr_sprite_create(test_world(), &(orr_sprite_desc){.image = image});
    orr_node blank = orr_sprite_create(test_world(), NULL);
    size_t held = test_bytes_held();
    orr_image_release(image);
    assert_true(held - test_bytes_held() >= 200 * 100 * 4);
    numbered_image(7, 7); // must not take the sprite's slot
    assert_true(ORR_IS_NULL(orr_sprite_image(sprite)));
    CHECK_VEC2(orr_node_size(sprite), orr_node_size(blank).x, orr_node_size(blank).y);
}

TEST(opening_and_releasing_does_not_grow) {
    size_t held = 0;
    for (int i = 0; i < 100; i++) {
        orr_image image = numbered_image(16, 16);
        orr_node sprite = orr_sprite_create(test_world(), &(orr_sprite_desc){.image = image});
        orr_image_release(image);
        orr_node_destroy(sprite);
        if (i == 20) held = test_bytes_held();
    }
    assert_int_equal(test_bytes_held(), held);
}

TEST(a_cut_shares_pixels_and_outlives_its_sheet) {
    orr_image sheet = numbered_image(10, 10);
    orr_image part = orr_image_cut(sheet, (orr_area){2, 3, 4, 5});
    assert_true(orr_image_write(sheet, (orr_area){3, 4, 1, 1}, (uint8_t[]){1, 2, 3, 4}));
    orr_image_release(sheet);
    CHECK_VEC2(orr_image_size(part), 4, 5);
    assert_int_equal(pixel_at(part, 0, 0), NUMBERED(2, 3));
    assert_int_equal(pixel_at(part, 1, 1), 0x01020304);
}

TEST(a_grid_is_cut_row_by_row_past_its_margin_and_spacing) {
    orr_image sheet = numbered_image(18, 12);
    orr_grid_desc grid = {4, 3, .margin = 1, .spacing = 2};
    orr_image cells[6] = {0};
    assert_int_equal(orr_image_cut_grid(sheet, &grid, NULL, 0), 6);
    assert_int_equal(orr_image_cut_grid(sheet, &grid, cells, 5), 6);
    assert_int_equal(pixel_at(cells[2], 0, 0), NUMBERED(13, 1));
    assert_int_equal(pixel_at(cells[4], 3, 2), NUMBERED(10, 8));
    assert_true(ORR_IS_NULL(cells[5]));
}

TEST(bad_arguments_are_reported) {
    orr_image image = numbered_image(4, 4);
    uint8_t pixels[64] = {0};
    assert_false(orr_image_read(image, pixels, 63));
    CHECK_ERROR("takes 64");
    assert_false(orr_image_write(image, (orr_area){3, 0, 2, 1}, pixels));
    CHECK_ERROR("outside");
    assert_true(ORR_IS_NULL(orr_image_cut(image, (orr_area){INT32_MAX, 0, INT32_MAX, 1})));
    CHECK_ERROR("outside");
    assert_int_equal(orr_image_cut_grid(image, &(orr_grid_desc){0}, NULL, 0), 0);
    CHECK_ERROR("empty");
    orr_image_open(test_scene(), &(orr_image_desc){.width = ORR_MAX_IMAGE_SIDE + 1, .height = 1});
    CHECK_ERROR("width is 16385");
    orr_image_open(test_scene(), &(orr_image_desc){.width = 1, .height = 1, .resolution = NAN});
    CHECK_ERROR("resolution");
    assert_false(orr_image_save(image, test_path("no/such/folder.png")));
    CHECK_ERROR("folder.png: no such file or folder");
    orr_image_release(image);
    orr_image_release(image);
    CHECK_ERROR("orr_image_release");
}

/// The whole file opens, and no part of it does.
static void check_every_cut(const void *bytes, size_t size, uint32_t last_pixel) {
    orr_image image = decode(bytes, size);
    orr_vec2 sides = orr_image_size(image);
    assert_int_equal(pixel_at(image, (int)sides.x - 1, (int)sides.y - 1), last_pixel);
    for (size_t length = 0; length < size; length++) {
        assert_true(ORR_IS_NULL(decode(bytes, length)));
        CHECK_ERROR("art: ");
    }
}

TEST(a_file_cut_off_anywhere_is_refused) {
    orr_file png = small_png();
    check_every_cut(png.bytes, png.size, NUMBERED(8, 6));

    enum { PIXEL_BYTES = 16 * 8 * 3 };
    uint8_t tga[18 + PIXEL_BYTES] = {[2] = 2, [12] = 16, [14] = 8, [16] = 24};
    memset(tga + 18, 0x33, PIXEL_BYTES);
    check_every_cut(tga, sizeof tga, 0x333333FF);

    uint8_t bmp[54 + PIXEL_BYTES] = {
        'B', 'M', [10] = 54, [14] = 40, [18] = 16, [22] = 8, [26] = 1, [28] = 24};
    memset(bmp + 54, 0x44, PIXEL_BYTES);
    check_every_cut(bmp, sizeof bmp, 0x444444FF);
}

/// The pixel at (7, 9) of each, as ImageMagick decodes it.
static const struct {
    const char *name;
    uint32_t pixel;
} ships[] = {{"ship.png", 0x8DD2CEFF}, {"ship-palette.png", 0x4FB1C6FF},
             {"ship.jpg", 0x92D0CFFF}, {"ship-progressive.jpg", 0x8DD0D8FF},
             {"ship.gif", 0x50B2C7FF}, {"ship.bmp", 0x8DD2CEFF},
             {"ship.tga", 0xC8E9DEFF}};

TEST(every_format_decodes_and_is_refused_when_cut_off) {
    const int after_pixels = 27; // a TGA's footer is the longest
    enter_folder(SOURCE_DIR "/tests/data/images");
    for (size_t i = 0; i < sizeof ships / sizeof ships[0]; i++) {
        orr_file file = *test_read(ships[i].name);
        orr_image image = decode(file.bytes, file.size);
        CHECK_VEC2(orr_image_size(image), 20, 18);
        int tolerance = strstr(ships[i].name, ".jpg") ? 3 : 0;
        for (int shift = 0; shift < 32; shift += 8) {
            CHECK_NEAR(pixel_at(image, 7, 9) >> shift & 0xFF, ships[i].pixel >> shift & 0xFF,
                       tolerance);
        }
        for (int length = 0; length < (int)file.size - after_pixels; length++) {
            assert_true(ORR_IS_NULL(decode(file.bytes, (size_t)length)));
            CHECK_ERROR("art: ");
        }
    }
}

TEST(a_jpeg_with_too_many_huffman_codes_is_refused) {
    enum { CODES = 300, LENGTH = 2 + 17 + CODES };
    const uint8_t jpeg[4 + LENGTH + 2] = {
        0xFF, 0xD8, 0xFF, 0xC4, LENGTH >> 8, LENGTH & 0xFF, [21] = 100, 200, [4 + LENGTH] = 0xFF,
        0xD9};
    assert_true(ORR_IS_NULL(decode(jpeg, sizeof jpeg)));
    CHECK_ERROR("art: the image is damaged: bad segment at byte 3");
}

TEST(a_png_with_any_bit_of_its_pixels_changed_is_refused) {
    orr_file png = small_png();
    for (size_t at = 41; at < png.size - 12; at++) {
        png.bytes[at] ^= 4;
        assert_true(ORR_IS_NULL(decode(png.bytes, png.size)));
        CHECK_ERROR("art: the image is damaged");
        png.bytes[at] ^= 4;
    }
}

TEST(an_image_too_large_for_the_limit_or_its_file_is_refused_before_decoding) {
    orr_file png = small_png();
    size_t allocations = test_allocations();
    png.bytes[18] = 0x40;
    decode(png.bytes, png.size);
    CHECK_ERROR("art: the image is 16393 by 7, outside 1 to 16384");
    assert_int_equal(test_allocations(), allocations);
    const uint8_t tga[32] = {[2] = 2, [13] = 0x40, [15] = 0x40, [16] = 32};
    decode(tga, sizeof tga);
    CHECK_ERROR("art: the image is cut off");
}

static bool open_and_cut(orr_scene *scene) {
    orr_image image = orr_image_open(scene, &(orr_image_desc){.path = "sheet.png"});
    orr_image cells[16];
    return !ORR_IS_NULL(image) &&
           orr_image_cut_grid(image, &(orr_grid_desc){.width = 2, .height = 2}, cells, 16) &&
           orr_image_save(image, "copy.png");
}

TEST(images_survive_each_failed_allocation) {
    write_numbered("sheet.png", 8, 8);
    enter_folder(test_path(""));
    fail_each_allocation(open_and_cut);
}

static bool open_every_format(orr_scene *scene) {
    for (size_t i = 0; i < sizeof ships / sizeof ships[0]; i++) {
        if (ORR_IS_NULL(orr_image_open(scene, &(orr_image_desc){.path = ships[i].name})))
            return false;
    }
    return true;
}

TEST(every_decoder_survives_each_failed_allocation) {
    enter_folder(SOURCE_DIR "/tests/data/images");
    fail_each_allocation(open_every_format);
}
