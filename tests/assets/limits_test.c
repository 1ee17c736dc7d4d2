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
