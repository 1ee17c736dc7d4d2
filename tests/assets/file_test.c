#include "fixtures.h"

#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#define PROGRAM "assets.file.exe"
#else
#define PROGRAM "assets.file"
#endif

TEST(a_file_is_read_whole_with_a_zero_after_it) {
    orr_file file = orr_file_load(test_write("données/地図.bin", "a\0b", 3));
    assert_int_equal(file.size, 3);
    assert_memory_equal(file.bytes, "a\0b", 4);
    orr_file_release(&file);
    assert_null(file.bytes);
}

TEST(a_relative_path_is_tried_beside_the_program_before_the_working_folder) {
    test_write(PROGRAM, "decoy", 5);
    test_write("levels/one.txt", "level", 5);
    enter_folder(test_path(""));

    orr_file program = orr_file_load(PROGRAM);
    assert_true(program.size > 5);
    orr_file_release(&program);

    orr_file level = orr_file_load(".\\levels\\..\\levels//one.txt");
    assert_string_equal(level.bytes, "level");
    orr_file_release(&level);
}

TEST(a_missing_file_says_where_it_was_looked_for) {
    assert_null(orr_file_load("nowhere.txt").bytes);
    assert_non_null(strstr(orr_error_last(), "/assets/"));
    CHECK_ERROR("nowhere.txt: no such file");
    assert_null(orr_file_load("").bytes);
    CHECK_ERROR("empty");
    assert_null(orr_file_load(NULL).bytes);
    CHECK_ERROR("path is NULL");
}

TEST(folders_and_pipes_are_refused_without_waiting) {
    assert_null(orr_file_load(test_path("")).bytes);
    CHECK_ERROR("is a folder");
#ifndef _WIN32
    assert_int_equal(mkfifo(test_path("pipe"), 0600), 0);
    assert_null(orr_file_load(test_path("pipe")).bytes);
    CHECK_ERROR("is a device or pipe");
#endif
}

TEST(a_file_past_the_limit_is_refused_unread) {
    const char *path = test_write("big.json", "", 0);
    assert_int_equal(truncate(path, (64 << 20) + 1), 0);
    assert_null(orr_file_load(path).bytes);
    CHECK_ERROR("big.json: is larger than the limit of 64 MiB");
    assert_true(ORR_IS_NULL(open_atlas(path)));
    CHECK_ERROR("big.json: is larger than the limit of 64 MiB");
}
