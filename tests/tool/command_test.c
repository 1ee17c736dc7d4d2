#include "support/test.h"

#ifdef _WIN32
#define WEXITSTATUS(status) (status)
#else
#include <sys/wait.h>
#endif
#include <unistd.h>

static char output[8192];

/// Runs the command in tests/data and returns its status. `output` has both of its streams, with
/// no white space but single spaces within a line.
ORR_PRINTF(1, 2) static int orrery(const char *format, ...) {
    char words[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    char command[4096];
    assert_int_equal(chdir(SOURCE_DIR "/tests/data"), 0);
    snprintf(command, sizeof command, TEST_ORRERY " %s 2>&1", words);
    FILE *pipe = popen(command, "r");
    assert_non_null(pipe);
    size_t length = 0;
    for (int c = fgetc(pipe); c != EOF && length + 1 < sizeof output; c = fgetc(pipe)) {
        if (c != '\t' && c != '\n') output[length++] = (char)c;
    }
    output[length] = '\0';
    return WEXITSTATUS(pclose(pipe));
}

static void check_output(const char *part) {
    if (!strstr(output, part)) fail_msg("no %s in: %s", part, output);
}

static void check_same_pixels(const char *path, orr_image wanted) {
    static uint8_t pixels[2][20 * 18 * 4];
    memset(pixels, 0, sizeof pixels);
    orr_image image = orr_image_open(test_scene(), &(orr_image_desc){.path = path});
    CHECK_VEC2(orr_image_size(image), orr_image_pixel_size(wanted).x,
               orr_image_pixel_size(wanted).y);
    assert_true(orr_image_read(image, pixels[0], sizeof pixels[0]));
    assert_true(orr_image_read(wanted, pixels[1], sizeof pixels[1]));
    assert_memory_equal(pixels[0], pixels[1], sizeof pixels[0]);
}

TEST(info_describes_an_image_and_an_atlas) {
    assert_int_equal(orrery("info images/ship.gif"), 0);
    assert_string_equal(output, "{\"kind\":\"image\",\"size\":[20, 18]}");
    assert_int_equal(orrery("info atlases/aseprite.json"), 0);
    check_output("\"frames\":2,\"clips\":[{\"name\":\"wave\",\"length\":2,");
}

TEST(a_kind_is_told_by_its_contents_when_the_name_says_nothing) {
    const char json[] = "\xEF\xBB\xBF\r\n{\"textures\": []}";
    assert_int_equal(orrery("info %s", test_write("sheet", json, strlen(json))), 0);
    check_output("\"kind\":\"atlas\"");
    const char *path = test_path("picture");
    orr_image_save(test_image(test_scene(), 3, 2, 0), path);
    assert_int_equal(orrery("info %s", path), 0);
    check_output("[3, 2]");
}

TEST(render_writes_an_image_or_an_unscaled_frame_exactly) {
    assert_int_equal(orrery("render -o %s images/ship.tga", test_path("ship.png")), 0);
    const char *ship = SOURCE_DIR "/tests/data/images/ship.tga";
    check_same_pixels(test_path("ship.png"),
                      orr_image_open(test_scene(), &(orr_image_desc){.path = ship}));

    assert_int_equal(orrery("render atlases/hash.json --frame run1 -o %s", test_path("run.png")),
                     0);
    orr_atlas atlas = orr_atlas_open(
        test_scene(), &(orr_atlas_desc){.path = SOURCE_DIR "/tests/data/atlases/hash.json"});
    check_same_pixels(test_path("run.png"), orr_atlas_image(atlas, "run1.png"));
}

TEST(a_bad_file_gives_one_message_and_status_1) {
    const char *files[] = {test_write("a.json", "{\"frames\":", 10), test_write("b.png", "GIF8", 4),
                           test_write("c", "", 0), test_path("missing.json"), test_path("")};
    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        assert_int_equal(orrery("info %s", files[i]), 1);
        check_output(files[i]);
        assert_memory_equal(output, "orrery: ", 8);
        assert_null(strstr(output + 1, "orrery: "));
    }
    assert_int_equal(orrery("render atlases/hash.json -o %s", test_path("out.png")), 1);
    check_output("choose one with --frame");
}

TEST(a_bad_command_line_gives_the_usage_and_status_2) {
    const char *lines[] = {"",           "draw a.png", "info", "info a b", "render images/ship.png",
                           "render a -o"};
    for (size_t i = 0; i < sizeof lines / sizeof lines[0]; i++) {
        assert_int_equal(orrery("%s", lines[i]), 2);
        check_output("usage: orrery info FILE");
    }
    assert_int_equal(orrery("--help"), 0);
}

TEST(view_enlarges_an_image_to_fit_and_fails_on_a_bad_one) {
    const char *green = test_path("green.png");
    const char *shot = test_path("shot.png");
    orr_image_save(test_image(test_scene(), 4, 4, 0x00FF00FF), green);
    assert_int_equal(
        orrery("view %s --headless --ticks 2 --size 160x90 --screenshot %s", green, shot), 0);
    static uint8_t pixels[90][160][4];
    assert_true(orr_image_read(orr_image_open(test_scene(), &(orr_image_desc){.path = shot}),
                               pixels, sizeof pixels));
    assert_memory_equal(pixels[10][50], "\0\xFF\0\xFF", 4);
    assert_memory_equal(pixels[75][110], "\0\xFF\0\xFF", 4);
    assert_memory_not_equal(pixels[45][20], "\0\xFF\0\xFF", 4);

    assert_int_equal(orrery("view atlases/aseprite.json --headless --ticks 20"), 0);
    assert_string_equal(output, "");
    assert_int_equal(orrery("view missing.png --headless --ticks 2"), 1);
}

static void check_file_has(const char *name, const char *part) {
    orr_file file = orr_file_load(test_path(name));
    assert_non_null(file.bytes);
    assert_non_null(strstr(file.bytes, part));
    orr_file_release(&file);
}

TEST(new_names_the_game_after_its_folder_as_far_as_cmake_allows) {
    const char *cases[][3] = {
        {"a/b/Star Ship 2!/", "a/b/Star Ship 2!/CMakeLists.txt", "project(Star-Ship-2 "},
        {"test/.", "test/CMakeLists.txt", "project(test-game "},
        {"地図", "地図/main.c", ".title = \"game\""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_int_equal(orrery("new \"%s\"", test_path(cases[i][0])), 0);
        check_file_has(cases[i][1], cases[i][2]);
    }
    assert_int_equal(orrery("info %s", test_path("test/assets/ship.png")), 0);
}

TEST(new_overwrites_nothing) {
    test_write("mine/main.c", "precious", 8);
    assert_int_equal(orrery("new %s", test_path("mine")), 1);
    check_output("main.c: is there already");
    check_file_has("mine/main.c", "precious");
    assert_null(fopen(test_path("mine/CMakeLists.txt"), "r"));
    assert_int_equal(orrery("new %s", test_path("mine/main.c")), 1);
    assert_int_equal(orrery("new a b"), 2);
}
