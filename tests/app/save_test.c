#include "app/apps.h"

#include <signal.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const char *path;

static orr_app_desc saving(void) {
    return (orr_app_desc){.output = ORR_OUTPUT_NONE, .save_path = path};
}

static orr_app *open_save(void) {
    orr_app_desc desc = saving();
    return test_app_with(&desc);
}

/// The first version's bytes for {"best": 1.5, "name": "Ada"}. Players' saves must stay readable.
static const char sample[] = "ORRSAVE\n\1\0\0\0\30\0\0\0"
                             "best\0\1\0\0\0\0\0\0\xF8\x3F"
                             "name\0\2Ada\0"
                             "\x3B\x8B\x32\xEF\x38\xD5\xB7\x54";

enum { SAMPLE_SIZE = sizeof sample - 1 };

TEST(the_format_is_as_documented) {
    path = test_path("deep/données/save");
    orr_app *app = open_save();
    orr_save_set_number(app, "best", 1.5);
    orr_save_set_string(app, "name", "Ada");
    assert_true(orr_save_flush(app));
    assert_int_equal(test_read(path)->size, SAMPLE_SIZE);
    assert_memory_equal(test_read(path)->bytes, sample, SAMPLE_SIZE);
}

TEST(changes_are_written_at_the_end_of_their_tick_and_on_exit) {
    path = test_path("save");
    orr_app_desc desc = saving();
    orr_app *app = orr_app_create(&desc);
    orr_app_tick(app);
    orr_save_set_number(app, "third", 1.0 / 3);
    assert_int_equal(access(path, F_OK), -1);
    orr_app_tick(app);
    CHECK_NEAR(orr_save_number(open_save(), "third", 0), 1.0 / 3, 0);
    orr_save_set_string(app, "", "a\n\"%s\" 地図");
    orr_app_destroy(app);
    assert_string_equal(orr_save_string(open_save(), "", NULL), "a\n\"%s\" 地図");
}

TEST(storing_the_same_value_again_writes_nothing) {
    path = test_write("save", sample, SAMPLE_SIZE);
    orr_app *app = open_save();
    remove(path);
    orr_save_set_number(app, "best", 1.5);
    orr_save_set_string(app, "name", orr_save_string(app, "name", ""));
    orr_app_tick(app);
    assert_int_equal(access(path, F_OK), -1);
}

TEST(random_changes_agree_with_a_plain_array_after_reloading) {
    path = test_path("save");
    orr_app *app = open_save();
    orr_random random = {3};
    int expected[200] = {0};
    char key[16];
    for (int step = 1; step < 5000; step++) {
        int i = orr_random_int(&random, 0, 199);
        snprintf(key, sizeof key, "%d", i);
        expected[i] = orr_random_int(&random, 0, 2) ? step : 0;
        orr_save_set_string(app, key, "replaced at once");
        orr_save_set_number(app, key, step);
        if (!expected[i]) orr_save_remove(app, key);
    }
    assert_true(orr_save_flush(app));
    orr_app *again = open_save();
    for (int i = 0; i < 200; i++) {
        snprintf(key, sizeof key, "%d", i);
        CHECK_NEAR(orr_save_number(app, key, 0), expected[i], 0);
        CHECK_NEAR(orr_save_number(again, key, 0), expected[i], 0);
    }
}

TEST(an_app_with_no_window_leaves_the_users_save_alone) {
    setenv("XDG_DATA_HOME", test_path("data"), 1);
    path = test_write("data/Game/save", sample, SAMPLE_SIZE);
    orr_app *app = test_app_with(&(orr_app_desc){.title = "Game", .output = ORR_OUTPUT_NONE});
    CHECK_NEAR(orr_save_number(app, "best", -1), -1, 0);
    orr_save_set_number(app, "best", 9);
    assert_true(orr_save_flush(app));
    CHECK_NEAR(orr_save_number(app, "best", -1), 9, 0);
    assert_memory_equal(test_read(path)->bytes, sample, SAMPLE_SIZE);
}

#ifndef _WIN32
TEST(a_failing_write_leaves_the_old_save_whole_and_can_be_tried_again) {
    path = test_write("save", sample, SAMPLE_SIZE);
    orr_app *app = open_save();
    orr_save_set_number(app, "best", 2);
    limit_file_size(20);
    bool flushed = orr_save_flush(app);
    limit_file_size(-1);
    assert_false(flushed);
    CHECK_ERROR("save: cannot be written, and is unchanged");
    assert_memory_equal(test_read(path)->bytes, sample, SAMPLE_SIZE);
    assert_int_equal(access(test_path("save.new"), F_OK), -1);
    assert_true(orr_save_flush(app));
    CHECK_NEAR(orr_save_number(open_save(), "best", 0), 2, 0);
}

static int ready[2];

/// Each version is a long run of one letter, and that letter's number.
static int save_for_ever(void) {
    static char text[1 << 18];
    orr_app *app = open_save();
    for (int version = 0;; version++) {
        memset(text, 'a' + version % 26, sizeof text - 1);
        orr_save_set_string(app, "text", text);
        orr_save_set_number(app, "letter", text[0]);
        if (!orr_save_flush(app) || (version == 0 && write(ready[1], "", 1) != 1)) return 1;
    }
}

TEST(killing_two_games_as_they_save_leaves_one_whole_version) {
    path = test_path("save");
    for (long round = 0; round < 20; round++) {
        assert_int_equal(pipe(ready), 0);
        int children[] = {start_child(save_for_ever), start_child(save_for_ever)};
        close(ready[1]);
        for (int i = 0; i < 2; i++) assert_int_equal(read(ready[0], &(char){0}, 1), 1);
        close(ready[0]);
        nanosleep(&(struct timespec){0, round * 170000}, NULL);
        for (int i = 0; i < 2; i++) kill(children[i], SIGKILL);
        for (int i = 0; i < 2; i++) assert_int_equal(wait_for_child(children[i]), -SIGKILL);

        orr_app *app = open_save();
        const char letter[] = {(char)orr_save_number(app, "letter", 0), '\0'};
        assert_int_equal(strspn(orr_save_string(app, "text", ""), letter), (1 << 18) - 1);
    }
}

/// The system ends the process in the very write that passes the limit.
static int die_half_way_through_a_write(void) {
    orr_app *app = open_save();
    orr_save_set_number(app, "best", 2);
    limit_file_size(20);
    signal(SIGXFSZ, _exit);
    return orr_save_flush(app);
}

TEST(dying_half_way_through_a_write_leaves_the_old_save_whole) {
    path = test_write("save", sample, SAMPLE_SIZE);
    assert_int_equal(wait_for_child(start_child(die_half_way_through_a_write)), SIGXFSZ);
    assert_int_equal(test_read(test_path("save.new"))->size, 20);
    CHECK_NEAR(orr_save_number(open_save(), "best", 0), 1.5, 0);
}
#endif

static void check_refused(const char *bytes, size_t size) {
    path = test_write("save", bytes, size);
    orr_app_desc desc = saving();
    orr_app *app = orr_app_create(&desc);
    CHECK_ERROR(path);
    CHECK_NEAR(orr_save_number(app, "best", -1), -1, 0);
    orr_app_destroy(app);
    assert_memory_equal(test_read(path)->bytes, bytes, size);
}

TEST(any_cut_or_changed_byte_is_reported_and_the_file_left_as_it_is) {
    for (size_t i = 0; i < SAMPLE_SIZE; i++) {
        char bytes[sizeof sample];
        memcpy(bytes, sample, sizeof bytes);
        bytes[i] ^= 0x10;
        check_refused(bytes, SAMPLE_SIZE);
        check_refused(sample, i);
    }
    check_refused(sample, SAMPLE_SIZE + 1);
}

TEST(a_damaged_save_is_set_aside_before_a_new_one_is_written) {
    test_write("save.damaged-1", "earlier", 7);
    path = test_write("save", sample, 30);
    orr_app *app = open_save();
    CHECK_ERROR("the save is damaged: it is cut short");
    orr_save_set_number(app, "best", 3);
    assert_true(orr_save_flush(app));
    CHECK_ERROR("save.damaged-2");
    assert_string_equal(test_read(test_path("save.damaged-1"))->bytes, "earlier");
    assert_memory_equal(test_read(test_path("save.damaged-2"))->bytes, sample, 30);
    CHECK_NEAR(orr_save_number(open_save(), "best", 0), 3, 0);
}

TEST(two_copies_of_a_game_keep_each_others_changes) {
    path = test_write("save", sample, SAMPLE_SIZE);
    orr_app *first = open_save();
    orr_app *second = open_save();
    orr_save_set_number(first, "best", 900);
    orr_app_tick(first);
    orr_save_set_number(second, "volume", 0.5);
    orr_save_remove(second, "name");
    orr_app_tick(second);
    orr_save_set_number(first, "level", 2);
    orr_app_tick(first);
    CHECK_NEAR(orr_save_number(second, "best", 0), 1.5, 0);

    orr_app *third = open_save();
    CHECK_NEAR(orr_save_number(third, "best", 0), 900, 0);
    CHECK_NEAR(orr_save_number(third, "volume", 0), 0.5, 0);
    CHECK_NEAR(orr_save_number(third, "level", 0), 2, 0);
    assert_null(orr_save_string(third, "name", NULL));
}

TEST(damage_done_while_the_game_runs_is_not_written_over_silently) {
    path = test_write("save", sample, SAMPLE_SIZE);
    orr_app *app = open_save();
    test_write("save", sample, 30);
    orr_save_set_number(app, "best", 3);
    assert_true(orr_save_flush(app));
    CHECK_ERROR("save.damaged-1");
    assert_int_equal(test_read(test_path("save.damaged-1"))->size, 30);
    assert_string_equal(orr_save_string(open_save(), "name", ""), "Ada");
}

TEST(a_save_from_a_later_version_is_never_written_over) {
    static const char later[] = "ORRSAVE\n\2\0\0\0\0\0\0\0"
                                "\x42\xAF\x79\xD5\x47\x56\x2C\x79";
    path = test_write("save", later, sizeof later - 1);
    orr_app *app = open_save();
    CHECK_ERROR("the save has format version 2, and this program reads 1");
    orr_save_set_number(app, "best", 3);
    assert_false(orr_save_flush(app));
    CHECK_ERROR("nothing is saved");
    assert_memory_equal(test_read(path)->bytes, later, sizeof later - 1);
}

TEST(a_folder_in_the_saves_place_is_reported) {
    path = test_path("save");
    test_write("save/inside", "", 0);
    open_save();
    CHECK_ERROR("is a folder");
}

TEST(mistakes_are_reported_and_change_nothing) {
    path = test_write("save", sample, SAMPLE_SIZE);
    orr_app *app = open_save();
    orr_save_set_number(app, "best", INFINITY);
    CHECK_ERROR("not finite");
    orr_save_set_string(app, "name", NULL);
    CHECK_ERROR("value is NULL");
    CHECK_NEAR(orr_save_number(app, "name", 4), 4, 0);
    CHECK_ERROR("\"name\" holds a string");
    char *huge = calloc(ORR_MAX_SAVE_SIZE + 1, 1);
    test_defer(free, huge);
    orr_save_set_string(app, "name", memset(huge, 'x', ORR_MAX_SAVE_SIZE));
    CHECK_ERROR("limit of 4 MiB");
    CHECK_NEAR(orr_save_number(app, "best", 0), 1.5, 0);
    assert_string_equal(orr_save_string(app, "name", ""), "Ada");
}

TEST(no_failed_allocation_loses_what_was_saved) {
    for (size_t nth = 1, errors = 1; errors; nth++) {
        path = test_write("save", sample, SAMPLE_SIZE);
        orr_app_desc desc = saving();
        test_fail_allocation(nth);
        orr_app *app = orr_app_create(&desc);
        if (app) orr_save_set_string(app, "more", "text");
        orr_app_destroy(app);
        test_fail_allocation(0);
        errors = (size_t)test_take_errors();
        assert_string_equal(orr_save_string(open_save(), "name", ""), "Ada");
    }
}
