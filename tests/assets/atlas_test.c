#include "fixtures.h"

#define BOX(x, y, w, h) "{'x':" #x ",'y':" #y ",'w':" #w ",'h':" #h "}"
#define AT(x, y, w, h) "'frame':" BOX(x, y, w, h)
#define DOT(name, x) "'" name "':{" AT(x, 0, 1, 1) "}"

/// 56 by 101 upright, at x = 102 of 200 by 101.
#define TURNED_AND_TRIMMED                                                                         \
    "{'frames':{'scythe':{" AT(2, 3, 56, 101) ",'rotated':true,'trimmed':true,"                    \
                                              "'spriteSourceSize':" BOX(                           \
                                                  102, 0, 56,                                      \
                                                  101) ",'sourceSize':{'w':200,'h':101}}}}"

TEST(a_frame_both_rotated_and_trimmed_is_upright_at_its_source_size) {
    orr_image image = orr_atlas_image(atlas_of(TURNED_AND_TRIMMED), "scythe");
    assert_int_equal(pixel_at(image, 101, 0), 0);
    assert_int_equal(pixel_at(image, 102, 0), NUMBERED(2 + 100, 3));
    assert_int_equal(pixel_at(image, 157, 100), NUMBERED(2, 3 + 55));
    assert_int_equal(pixel_at(image, 158, 100), 0);

    orr_node sprite = orr_sprite_create(test_world(), &(orr_sprite_desc){.image = image});
    CHECK_RECT(orr_node_own_bounds(sprite), -100, -50.5f, 200, 101);
    orr_node picked = orr_node_pick(test_world(), (orr_vec2){-99, 0});
    CHECK_SAME(picked, sprite);
}

TEST(cuts_and_writes_of_a_rotated_trimmed_frame_are_in_upright_terms) {
    orr_image image = orr_atlas_image(atlas_of(TURNED_AND_TRIMMED), "scythe");
    orr_image straddling = orr_image_cut(image, (orr_area){100, 10, 8, 20});
    assert_true(orr_image_write(image, (orr_area){104, 12, 2, 1}, "abcdefgh"));
    assert_int_equal(pixel_at(image, 105, 12), 0x65666768);
    for (int i = 0; i < 8 * 20; i++) {
        assert_int_equal(pixel_at(straddling, i % 8, i / 8),
                         pixel_at(image, 100 + i % 8, 10 + i / 8));
    }
    orr_image clear = orr_image_cut(image, (orr_area){0, 0, 5, 5});
    assert_int_equal(pixel_at(clear, 0, 0), 0);
    assert_false(orr_image_write(clear, (orr_area){0, 0, 1, 1}, "abcd"));
    CHECK_ERROR("stored part");
}

TEST(scale_pivot_and_both_kinds_of_borders_are_read) {
    orr_atlas atlas = atlas_of("{'frames':[{'filename':'a'," AT(
        0, 0, 40, 20.5) ",'pivot':{'x':0.25,'y':1},"
                        "'borders':{'left':2,'top':4,'right':6,'bottom':8}},"
                        "{'filename':'b'," AT(0, 0, 40, 20) ",'anchor':{'x':0,'y':0},"
                                                            "'scale9Borders':" BOX(
                                                                2, 4, 32,
                                                                8) "}],'meta':{'scale':'2'}}");
    CHECK_VEC2(orr_image_pivot(orr_atlas_image(atlas, "a")), 0.25, 1);
    CHECK_VEC2(orr_image_pivot(orr_atlas_image(atlas, "b")), 0, 0);
    for (int i = 0; i < 2; i++) {
        CHECK_VEC2(orr_image_size(orr_atlas_image_at(atlas, i)), 20, 10);
        orr_borders edges = orr_image_borders(orr_atlas_image_at(atlas, i));
        CHECK_RECT(((orr_rect){edges.left, edges.top, edges.right, edges.bottom}), 1, 2, 3, 4);
    }
}

TEST(names_keep_their_case_and_may_drop_an_extension) {
    orr_atlas atlas = atlas_of("{'frames':{" DOT("a.png", 1) "," DOT("a", 2) "," DOT(
        "A.png", 3) "," DOT("walk.1", 4) "}}");
    assert_int_equal(pixel_at(orr_atlas_image(atlas, "a"), 0, 0), NUMBERED(2, 0));
    assert_int_equal(pixel_at(orr_atlas_image(atlas, "A"), 0, 0), NUMBERED(3, 0));
    assert_true(ORR_IS_NULL(orr_atlas_image(atlas, "walk")));
    CHECK_ERROR("atlas.json: no frame is named \"walk\"");
}

TEST(frames_may_lack_names_and_have_brackets_or_quotes_in_their_strings) {
    orr_atlas atlas = atlas_of("{'a':'frames','b':['frames',{'c':'a long enough text'}],'frames':["
                               "{'frame':{'x':3,'y':0,'w':2,'h':1},'rotated':'false'},"
                               "{'filename':'}\\'[\\\\','frame':{'x':4,'y':0,'w':1,'h':1}}]}");
    assert_int_equal(pixel_at(orr_atlas_image(atlas, "0"), 1, 0), NUMBERED(4, 0));
    assert_int_equal(pixel_at(orr_atlas_image(atlas, "}\"[\\"), 0, 0), NUMBERED(4, 0));
}

TEST(a_clip_from_a_prefix_is_in_numeric_order_and_is_made_once) {
    orr_atlas atlas =
        atlas_of("{'frames':{" DOT("run10", 3) "," DOT("rum", 9) "," DOT("run2", 1) "," DOT(
            "sun", 9) "," DOT("run99999999999999999999", 4) "," DOT("run003", 2) "}}");
    orr_clip clip = orr_atlas_clip(atlas, "run");
    check_clip(clip, "1234");
    check_clip(orr_atlas_clip(atlas, "run1"), "3");
    orr_clip again = orr_atlas_clip(atlas, "run");
    CHECK_SAME(clip, again);
    assert_true(ORR_IS_NULL(orr_atlas_clip(atlas, "walk")));
    CHECK_ERROR("\"walk\"");
}

TEST(aseprite_tags_keep_their_durations_directions_and_repeats) {
    orr_atlas atlas = atlas_of("{'frames':{'z':{" AT(0, 0, 1, 1) ",'duration':100},'y':{" AT(
        1, 0, 1,
        1) ",'duration':250},"
           "'x':{" AT(
               2, 0, 1,
               1) ",'duration':50}},'meta':{'frameTags':["
                  "{'name':'fall','from':1,'to':2,'direction':'pingpong_reverse','repeat':'3'},"
                  "{'name':'fall','from':0,'to':0,'direction':'forward'}]}}");
    check_clip(orr_atlas_clip(atlas, "fall"), "12");
    check_clip(orr_atlas_clip_at(atlas, 1), "0");
    orr_clip_desc fall = orr_clip_describe(orr_atlas_clip_at(atlas, 0));
    assert_int_equal(fall.direction, ORR_DIRECTION_PING_PONG_REVERSE);
    assert_int_equal(fall.repeat, 3);
    CHECK_NEAR(fall.durations[0], 0.25, 1e-7);
    CHECK_NEAR(orr_atlas_image_duration(atlas, 2), 0.05, 1e-7);
}

TEST(aseprite_inner_padding_is_not_part_of_the_frame) {
    orr_image image =
        orr_atlas_image_at(atlas_of("{'frames':{'a':{" AT(
                               10, 10, 14, 12) ",'trimmed':true,'duration':100,"
                                               "'spriteSourceSize':" BOX(
                                                   6, 8, 10, 8) ",'sourceSize':{'w':16,'h':16}}}}"),
                           0);
    CHECK_VEC2(orr_image_size(image), 16, 16);
    assert_int_equal(pixel_at(image, 6, 8), NUMBERED(12, 12));
}

#define SLICED                                                                                     \
    "{'frames':{'0':{" AT(0, 0, 32, 32) "},'1':{" AT(32, 0, 32, 32) "},'2':{" AT(                  \
        64, 0, 32,                                                                                 \
        32) "}},'animations':{'all':['0','1']},'meta':{'slices':[{'name':'hit','data':'hurts','"   \
            "keys':["                                                                              \
            "{'frame':1,'bounds':" BOX(-2, 4, 10, 8) ",'center':" BOX(                             \
                1, 2, 6, 2) ","                                                                    \
                            "'pivot':{'x':5,'y':8}},{'frame':2,'bounds':" BOX(7, 7, 3, 3) "}]}]}}"

TEST(a_slice_changes_from_frame_to_frame_and_is_an_image) {
    orr_atlas atlas = atlas_of(SLICED);
    assert_int_equal(orr_atlas_slice_count(atlas), 1);
    assert_int_equal(orr_atlas_slice(atlas, "hit", 0).area.width, 0);
    assert_int_equal(orr_atlas_slice(atlas, "hit", 1).area.x, -2);
    assert_int_equal(orr_atlas_slice_at(atlas, 0, 2).area.x, 7);
    assert_string_equal(orr_atlas_slice(atlas, "hit", 2).text, "hurts");

    orr_image image = orr_atlas_image(atlas, "hit");
    CHECK_VEC2(orr_image_pivot(image), 0.5, 1);
    CHECK_NEAR(orr_image_borders(image).right, 3, 0);
    assert_int_equal(pixel_at(image, 1, 0), 0);
    assert_int_equal(pixel_at(image, 2, 0), NUMBERED(32, 4));
}

TEST(files_that_name_each_other_are_each_read_once) {
    write_numbered("one.png", 8, 1);
    write_numbered("more/two.png", 8, 1);
    write_json("more/two.json", "{'frames':{" DOT("b", 2) "},'meta':{'related_multi_packs':"
                                                          "['../one.json','./two.json']}}");
    orr_atlas atlas = open_atlas(write_json(
        "one.json", "{'frames':{" DOT("a", 1) "},'animations':{'go':['b','a','b']},"
                                              "'meta':{'related_multi_packs':['more/two.json']}}"));
    assert_int_equal(orr_atlas_image_count(atlas), 2);
    check_clip(orr_atlas_clip(atlas, "go"), "212");
}

TEST(an_image_that_was_moved_or_renamed_is_found_beside_the_atlas) {
    write_numbered("moved.png", 8, 1);
    const char *moved = "{'frames':{" DOT("a", 1) "},'meta':{'image':'C:\\\\art\\\\moved.png'}}";
    assert_int_equal(orr_atlas_image_count(open_atlas(write_json("a.json", moved))), 1);
    const char *renamed = "{'frames':{" DOT("a", 1) "},'meta':{'image':'old.png'}}";
    assert_int_equal(orr_atlas_image_count(atlas_of(renamed)), 1);

    open_atlas(write_json("lost.json", renamed));
    assert_non_null(strstr(orr_error_last(), test_path("old.png")));
    assert_non_null(strstr(orr_error_last(), test_path("lost.png")));
    CHECK_ERROR("lost.json: meta.image names no image that exists; tried");
}

TEST(a_mark_crlf_backslashes_and_other_alphabets_load_from_any_folder) {
    write_numbered("données/images/héros.png", 8, 1);
    const char *path = write_json("données/地図/atlas.json",
                                  "\xEF\xBB\xBF{'meta':{'image':'..\\\\images\\\\héros.png'},\r\n"
                                  "'new':[1],'frames':{'地':{" AT("3", 0, 1.0, 1e0) "}}}\r\n");
    enter_folder("/");
    assert_int_equal(pixel_at(orr_atlas_image(open_atlas(path), "地"), 0, 0), NUMBERED(3, 0));
}

TEST(a_decimal_comma_in_the_locale_changes_nothing) {
    test_use_decimal_comma();
    orr_atlas atlas = atlas_of("{'frames':{'a':{" AT(0, 0, 8, 8) ",'pivot':{'x':0.25,'y':0.75}}},"
                                                                 "'meta':{'scale':'0.5'}}");
    CHECK_VEC2(orr_image_size(orr_atlas_image(atlas, "a")), 16, 16);
    CHECK_VEC2(orr_image_pivot(orr_atlas_image(atlas, "a")), 0.25, 0.75);
}

TEST(a_broken_atlas_is_refused_with_its_field_and_the_cause) {
    static const char *const cases[][2] = {
        {"", "atlas.json: the file is empty"},
        {"{'frames':\n{", "atlas.json: line 2, column 2: the JSON is cut off"},
        {"{'frames':{'a", "the JSON is cut off"},
        {"{'frames':{}} x", "line 1, column 15: this is not valid JSON"},
        {"[]", "the file is a list, not an object"},
        {"{'layers':[]}", "not an atlas"},
        {"{'frames':3}", "frames is a number, not a list"},
        {"{'frames':[null]}", "frames[0] is null, not an object"},
        {"{'frames':[{'filename':7," AT(0, 0, 1, 1) "}]}", "frames[0].filename is a number"},
        {"{'frames':[3]}", "frames[0] is a number, not an object"},
        {"{'frames':{" DOT("a", 0) ",\n'b':{" AT(0, 0, 1, 1) " 'x'}}}",
         "line 2, column 40: this is"},
        {"{'frames':{" DOT("a", 0) "\n" DOT("b", 0) "}}", "line 2, column 1: this is not"},
        {"\xFF\xFE{", "atlas.json: is in UTF-16; save it as UTF-8"},
        {"{'frames':{},'meta':{'image':'data:image/png;base64,AA'}}", "export without Base64"},
        {"{'frames':{'a':{'frame':{'x':0}}}}", "frames.a.frame has no \"y\""},
        {"{'frames':{'a/7':{" AT(120, 0, 9, 1) "}}}",
         "frames[\"a/7\"] ends at x=129, but atlas.png is 128 wide"},
        {"{'frames':{'a':{" AT(0, 0, 65, 1) ",'rotated':true}}}", "ends at y=65"},
        {"{'frames':{'a':{" AT(0, 0, -3, 1) "}}}", "frames.a.frame.w is -3, outside 0 to 16384"},
        {"{'frames':{'a':{" AT(1e999, 0, 1, 1) "}}}", "frame.x is inf"},
        {"{'frames':{'a':{" AT(0, 0, 9, 9) ",'sourceSize':{'w':4,'h':9}}}}", "sourceSize.w is 4"},
        {"{'frames':{'a':{" AT(0, 0, 1, 1) ",'vertices':[]}}}", "frames.a is polygon-packed"},
        {"{'frames':{},'meta':{'scale':'big'}}", "meta.scale is \"big\", not a number"},
        {"{'frames':{},'animations':{'go':['a']}}", "animations.go[0] is \"a\", which names no"},
        {"{'frames':{" DOT("a", 0) "},'meta':{'frameTags':[{'name':'t','from':0,'to':1}]}}",
         "meta.frameTags[0].to is 1, outside 0 to 0"},
        {"{'frames':{},'meta':{'related_multi_packs':['b.json']}}", "packs[0] names no file"},
        {"{'frames':{},'meta':{'image':'atlas.json'}}", "atlas.json: is not a readable PNG"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_true(ORR_IS_NULL(atlas_of(cases[i][0])));
        if (!strstr(orr_error_last(), cases[i][1])) fail_msg("%s", orr_error_last());
        assert_int_equal(test_take_errors(), 1);
    }
}

TEST(an_atlas_owns_its_images_and_clips) {
    orr_atlas atlas = atlas_of(SLICED);
    orr_image image = orr_atlas_image(atlas, "0");
    orr_clip clip = orr_atlas_clip(atlas, "all");
    orr_node sprite = orr_animation_create(test_world(), &(orr_animation_desc){.clip = clip});
    orr_image_release(image);
    CHECK_ERROR("belongs to an atlas");
    orr_clip_destroy(clip);
    CHECK_ERROR("belongs to an atlas");
    orr_atlas_image_at(atlas, 3);
    CHECK_ERROR("no index 3");

    orr_atlas_release(atlas);
    orr_scene_step(test_scene(), 1);
    assert_false(orr_image_alive(image));
    assert_false(orr_animation_playing(sprite));
    assert_int_equal(orr_atlas_image_count(atlas), 0);
    CHECK_ERROR("orr_atlas_image_count");
}

TEST(fifty_thousand_frames_share_one_page_and_are_all_found) {
    enum { FRAMES = 50000, ROOM = 64 };
    char *text = malloc(FRAMES * ROOM);
    test_defer(free, text);
    char *end = text + snprintf(text, ROOM, "{'frames':{");
    for (int i = FRAMES; i-- > 0;) {
        end += snprintf(end, ROOM, "'f%d.png':{" AT(0, 0, 64, 64) "}%s", i, i ? "," : "}}");
    }
    orr_atlas atlas = atlas_of(text);
    assert_true(test_bytes_held() < FRAMES * 600);
    orr_clip_desc clip = orr_clip_describe(orr_atlas_clip(atlas, "f"));
    assert_int_equal(clip.count, FRAMES);
    for (int i = 0; i < FRAMES; i++) {
        char name[16];
        snprintf(name, sizeof name, "f%d", i);
        orr_image image = orr_atlas_image(atlas, name);
        CHECK_SAME(image, clip.images[i]);
    }
}

static bool open_and_play(orr_scene *scene) {
    orr_atlas atlas = orr_atlas_open(scene, &(orr_atlas_desc){.path = "atlas.json"});
    if (ORR_IS_NULL(atlas) || ORR_IS_NULL(orr_atlas_clip(atlas, "all"))) return false;
    orr_animation_desc desc = {.clip = orr_atlas_clip(atlas, "")};
    return !ORR_IS_NULL(orr_animation_create(orr_scene_world(scene), &desc));
}

TEST(atlases_and_animations_survive_each_failed_allocation) {
    atlas_of(SLICED);
    enter_folder(test_path(""));
    fail_each_allocation(open_and_play);
}
