// What Windows does in its own way.
#include "app/apps.h"

#include <io.h>

static orr_app *open_save(const char *path) {
    return test_app_with(&(orr_app_desc){.output = ORR_OUTPUT_NONE, .save_path = path});
}

static void save_best(orr_app *app) {
    orr_save_set_number(app, "best", orr_save_number(app, "best", 0) + 1);
}

TEST(a_window_saves_under_appdata) {
    setenv("APPDATA", test_path("Roaming"), 1);
    orr_app_desc game = {.title = "Héros: 地図", .width = 64, .height = 64, .start = save_best};
    assert_int_equal(RUN(&game, "--ticks=1"), 0);
    assert_int_equal(RUN(&game, "--ticks=1"), 0);
    CHECK_NEAR(orr_save_number(open_save(test_path("Roaming/Héros_ 地図/save")), "best", 0), 2, 0);
}

TEST(a_save_that_another_program_holds_is_unchanged_and_can_be_tried_again) {
    const char *path = test_path("save");
    orr_app *app = open_save(path);
    save_best(app);
    assert_true(orr_save_flush(app));

    FILE *held = fopen(path, "rb");
    save_best(app);
    bool flushed = orr_save_flush(app);
    fclose(held);
    assert_false(flushed);
    CHECK_ERROR("save: cannot be written, and is unchanged");
    assert_int_equal(_access(test_path("save.new"), 0), -1);
    CHECK_NEAR(orr_save_number(open_save(path), "best", 0), 1, 0);

    assert_true(orr_save_flush(app));
    CHECK_NEAR(orr_save_number(open_save(path), "best", 0), 2, 0);
}

TEST(a_path_may_have_a_drive_and_backslashes_and_cannot_climb_off_the_drive) {
    const char *path = test_write("levels/one.txt", "level", 5);
    char odd[512];
    snprintf(odd, sizeof odd, "%.2s\\..\\nowhere\\..%s", path, path + 2);
    for (char *slash = odd; (slash = strchr(slash, '/'));) *slash = '\\';
    assert_string_equal(test_read(odd)->bytes, "level");
}
