#include "fixtures.h"

static void forget_embedded(void *unused) {
    (void)unused;
    orr_file_embed(NULL, 0);
}

static void embed(const orr_embedded_file *files, size_t count) {
    test_defer(forget_embedded, NULL);
    assert_true(orr_file_embed(files, count));
}

static void check_contents(const char *path, const char *wanted) {
    orr_file file = orr_file_load(path);
    assert_non_null(file.bytes);
    assert_int_equal(file.size, strlen(wanted));
    assert_string_equal(file.bytes, wanted);
    orr_file_release(&file);
}

static const orr_embedded_file texts[] = {
    {"a.txt", "first", 5}, {"empty", "", 0}, {"levels/b.txt", "second!", 6}, {"é.txt", "third", 5}};

TEST(embedded_files_come_before_the_disk_which_still_has_the_rest) {
    test_write("a.txt", "decoy", 5);
    test_write("other.txt", "disk", 4);
    enter_folder(test_path(""));
    embed(texts, 4);
    check_contents("a.txt", "first");
    check_contents("empty", "");
    check_contents("./levels\\b.txt", "second");
    check_contents("assets/levels/../é.txt", "third");
    check_contents("other.txt", "disk");
    check_contents(test_path("a.txt"), "decoy");

    assert_true(orr_file_embed(NULL, 0));
    check_contents("a.txt", "decoy");
}

TEST(an_embedded_atlas_finds_its_embedded_page) {
    static const char json[] = "{\"frames\": {\"a\": {\"frame\": {\"x\": 3, \"y\": 2, \"w\": 4, "
                               "\"h\": 4}}}, \"meta\": {\"image\": \"../pages/page.png\"}}";
    orr_file page = orr_file_load(write_numbered("page.png", 8, 8));
    const orr_embedded_file files[] = {{"atlases/a.json", json, sizeof json - 1},
                                       {"pages/page.png", page.bytes, page.size}};
    embed(files, 2);
    assert_int_equal(pixel_at(orr_atlas_image(open_atlas("atlases/a.json"), "a"), 1, 1),
                     NUMBERED(4, 3));
    orr_file_release(&page);
}

TEST(a_bad_list_is_refused_and_the_one_before_stays) {
    embed(texts, 4);
    assert_false(orr_file_embed((orr_embedded_file[]){texts[1], texts[0]}, 2));
    CHECK_ERROR("\"a.txt\" is repeated or out of order");
    assert_false(orr_file_embed((orr_embedded_file[]){{"a", NULL, 1}}, 1));
    CHECK_ERROR("files[0] has no path or no bytes");
    assert_false(orr_file_embed(NULL, 1));
    CHECK_ERROR("files is NULL");
    check_contents("a.txt", "first");
}
