// Files that would take far more memory than their size are refused before they do.
#include "assets/fixtures.h"

#include <unistd.h>

#ifdef _WIN32
#include <windows.h>

#include <psapi.h>

static void check_memory_stayed_low(void) {
    PROCESS_MEMORY_COUNTERS usage;
    assert_true(K32GetProcessMemoryInfo(GetCurrentProcess(), &usage, sizeof usage));
    assert_in_range(usage.PeakWorkingSetSize, 1, 256 << 20);
}
#else
#include <sys/resource.h>

static void check_memory_stayed_low(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    assert_in_range(usage.ru_maxrss, 0, 256 << 10); // in KiB
}
#endif

/// A file that starts with `bytes`, and goes on with zeros that take no room on the disk.
static const char *write_padded(const void *bytes, size_t size, off_t whole_size) {
    const char *path = test_write("padded", bytes, size);
    assert_int_equal(truncate(path, whole_size), 0);
    return path;
}

TEST(an_uncompressed_image_too_short_for_its_size_is_not_decoded) {
    const uint8_t tga[] = {[2] = 2, [13] = 0x40, [15] = 0x40, [16] = 32};
    const uint8_t runs[] = {[2] = 10, [13] = 0x40, [15] = 0x40, [16] = 32};
    const uint8_t bmp[] = {
        'B', 'M', [10] = 54, [14] = 40, [19] = 0x40, [23] = 0x40, [26] = 1, [28] = 24};
    open_image(write_padded(tga, sizeof tga, 1 << 20));
    CHECK_ERROR("padded: the image is cut off");
    open_image(write_padded(runs, sizeof runs, 1 << 20));
    CHECK_ERROR("padded: the image is cut off");
    open_image(write_padded(bmp, sizeof bmp, 1 << 20));
    CHECK_ERROR("padded: the image is cut off");
    check_memory_stayed_low();
}

TEST(a_huge_image_past_the_limit_is_refused_from_its_header) {
    const uint8_t tga[] = {[2] = 2, [13] = 0x41, [15] = 0x40, [16] = 24};
    open_image(write_padded(tga, sizeof tga, 800 << 20));
    CHECK_ERROR("padded: the image is 16640 by 16384");
    check_memory_stayed_low();
}

TEST(a_packed_image_too_short_for_its_size_is_not_decoded) {
    const uint8_t png[32] = {0x89, 'P',  'N',         'G',         '\r',     '\n',
                             0x1A, '\n', [18] = 0x40, [22] = 0x40, [24] = 8, 6};
    open_image(write_padded(png, sizeof png, 1000000));
    CHECK_ERROR("padded: the image is cut off");
    // Zeros are packets of one pixel each.
    const uint8_t runs[] = {[2] = 10, [13] = 0x40, [15] = 0x40, [16] = 32};
    open_image(write_padded(runs, sizeof runs, 20 << 20));
    CHECK_ERROR("padded: the image is cut off");
    const uint8_t gif[] = {'G', 'I', 'F', '8', '9', 'a', 0, 0x40, 0, 0x40};
    open_image(write_padded(gif, sizeof gif, 1 << 20));
    CHECK_ERROR("padded: the image is 16384 by 16384, outside 1 to 4096 a side for a GIF");

    open_image(write_padded(png, sizeof png, 900 << 20));
    CHECK_ERROR("padded: the image is cut off");
    check_memory_stayed_low();
}

TEST(a_huge_file_that_is_no_image_or_a_small_one_is_not_read) {
    open_image(write_padded("junk", 4, 900 << 20));
    CHECK_ERROR("padded: is not a readable PNG");
    const uint8_t tga[] = {[2] = 2, [12] = 8, [14] = 8, [16] = 24};
    open_image(write_padded(tga, sizeof tga, 900 << 20));
    CHECK_ERROR("padded: the file has 900 MiB, too much for an image of 8 by 8");
    check_memory_stayed_low();
}

/// An atlas whose list of frames is four million times `item`, and then `ending`.
static void open_repeats(const char *item, const char *ending) {
    FILE *file = fopen(test_path("many.json"), "w");
    fputs("{\"frames\": [", file);
    for (int i = 0; i < 4000000; i++) fputs(item, file);
    fputs(ending, file);
    fclose(file);
    assert_true(ORR_IS_NULL(open_atlas(test_path("many.json"))));
}

TEST(json_with_millions_of_values_is_not_parsed_if_it_is_dense_or_cut_off) {
    open_repeats("0,", "0]}");
    CHECK_ERROR("many.json: has 4000002 values, past the limit of 1500000");
    open_repeats("\"\\\"]}abc\",", "");
    CHECK_ERROR("many.json: line 1, column 40000013: the JSON is cut off");
    check_memory_stayed_low();
}

TEST(a_fault_in_the_last_of_very_many_frames_is_found_without_a_tree_of_them_all) {
    write_numbered("many.png", 1, 1);
    FILE *file = fopen(test_path("many.json"), "w");
    fputs("{\"frames\": [", file);
    for (int i = 0; i < 20000; i++) {
        fputs("{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}, \"more\": [", file);
        for (int j = 0; j < 200; j++) fputs("null,   ", file);
        fputs("0]},", file);
    }
    fputs("{\"frame\": {\"x\": 1, \"y\": 0, \"w\": 1, \"h\": 1}}]}", file);
    fclose(file);
    open_atlas(test_path("many.json"));
    CHECK_ERROR("many.json: frames[20000] ends at x=2");
#ifndef __SANITIZE_ADDRESS__ // which holds freed blocks back
    check_memory_stayed_low();
#endif
}
