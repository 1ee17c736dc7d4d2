// Aseprite's tags count the sprite's frames, whichever of them the export's options left in the
// sheet.
#include "fixtures.h"

#define TAG(name, from, to) "{'name':'" name "','from':" #from ",'to':" #to "}"
#define IDLE_AND_RUN "'frameTags':[" TAG("idle", 0, 1) "," TAG("run", 2, 4) "]"

/// A sheet whose nth frame starts at x = n. `names` end with a bar, and ~ stands for ".aseprite".
static orr_atlas sheet_of(const char *names, const char *meta) {
    char text[4096] = "{'frames':[";
    size_t used = strlen(text);
    for (int x = 0; *names; x++, names = strchr(names, '|') + 1) {
        int length = (int)strcspn(names, "~|");
        used += (size_t)snprintf(text + used, sizeof text - used,
                                 "%s{'filename':'%.*s%s','frame':{'x':%d,'y':0,'w':1,'h':1}}",
                                 x ? "," : "", length, names,
                                 names[length] == '~' ? ".aseprite" : "", x);
    }
    snprintf(text + used, sizeof text - used, "],'meta':{%s}}", meta);
    return atlas_of(text);
}

/// `idle` or `run` is NULL for a tag that is left out.
static void check_tags(const char *names, const char *meta, const char *idle, const char *run) {
    orr_atlas atlas = sheet_of(names, meta);
    assert_int_equal(orr_atlas_clip_count(atlas), !!idle + !!run);
    if (idle) check_clip(orr_atlas_clip(atlas, "idle"), idle);
    if (run) check_clip(orr_atlas_clip(atlas, "run"), run);
}

TEST(with_every_frame_there_the_names_do_not_matter) {
    static const char *const names[] = {
        "a 0~|a 1~|a 2~|a 3~|a 4~|",
        "a 1~|a 2~|a 3~|a 4~|a 5~|",
        "run 0~|run 1~|run 2~|run 3~|run 4~|",
        "a (idle) 0~|a (idle) 1~|a (run) 0~|a (run) 1~|a (run) 2~|a () 5~|",
        "idle:0|idle:1|run:0|run:1|run:2|",
        "a10.png|a20.png|a30.png|a40.png|a50.png|",
        "a~|a~|a~|a~|a~|",
    };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        check_tags(names[i], IDLE_AND_RUN, "01", "234");
}

#define AT(x) "{'frame':{'x':" #x ",'y':0,'w':1,'h':1}}"

TEST(a_hash_whose_keys_were_sorted_as_text_keeps_its_tags) {
    orr_atlas atlas = atlas_of("{'frames':{'a 10.ase':" AT(2) ",'a 11.ase':" AT(3) ",'a 8.ase':" AT(
        0) ",'a 9.ase':" AT(1) "},'meta':{'frameTags':[" TAG("run", 9, 11) "]}}");
    check_clip(orr_atlas_clip(atlas, "run"), "123");
}

TEST(ignore_empty_leaves_a_frame_out_of_its_own_tag_only) {
    check_tags("a 0~|a 2~|a 3~|a 4~|", IDLE_AND_RUN, "0", "123");
    check_tags("a 1~|a 2~|a 3~|a 4~|", IDLE_AND_RUN, "0", "123");
    check_tags("a 0~|a 2~|a 3~|a 4~|a 5~|", IDLE_AND_RUN, "0", "123");
    check_tags("a 2~|a 4~|", IDLE_AND_RUN, NULL, "01");
    check_tags("0|1|3|4|5|", IDLE_AND_RUN, "01", "23");
    check_tags("a_0.png|a_2.png|a_3.png|a_4.png|", IDLE_AND_RUN, "0", "123");
}

TEST(tags_that_aseprite_moved_itself_are_not_moved_again) {
    check_tags("a 0~|a 3~|a 4~|a 5~|a 6~|", "'version':'1.2.25-x64'," IDLE_AND_RUN, "01", "234");
    check_tags("a 2~|a 3~|",
               "'version':'1.3-beta7','frameTags':[" TAG("idle", 0, -1) "," TAG("run", 0, 1) "]",
               NULL, "01");
}

TEST(slices_follow_their_frames_past_ignored_ones) {
    orr_atlas atlas = sheet_of("a 0~|a 3~|a 4~|",
                               IDLE_AND_RUN ",'slices':[{'name':'hit','keys':["
                                            "{'frame':3,'bounds':{'x':0,'y':0,'w':7,'h':7}}]}]");
    assert_int_equal(orr_atlas_slice(atlas, "hit", 0).area.width, 0);
    assert_int_equal(orr_atlas_slice(atlas, "hit", 1).area.width, 7);
}

TEST(split_tags_drops_untagged_frames_and_repeats_shared_ones) {
    const char *apart = "'frameTags':[" TAG("idle", 1, 2) "," TAG("run", 5, 5) "]";
    check_tags("a #idle 0~|a #idle 1~|a #run~|", apart, "01", "2");
    check_tags("x|y|z|", apart, "01", "2");
    check_tags("a #idle 0~|a #idle 1~|a #idle 2~|a #run 0~|a #run 1~|",
               "'frameTags':[" TAG("idle", 0, 2) "," TAG("run", 1, 2) "]", "012", "34");
    check_tags("idle:1|run:0|run:2|", IDLE_AND_RUN, "0", "12");
}

TEST(the_digit_that_ends_a_tag_of_one_frame_is_no_frame_number) {
    orr_atlas atlas =
        sheet_of("a #hit1~|a #hit2~|",
                 "'frameTags':[" TAG("hit1", 4, 4) "," TAG("hit2", 6, 6) "," TAG("gone", 0, 3) "]");
    check_clip(orr_atlas_clip(atlas, "hit2"), "1");
}

TEST(an_export_of_one_tag_has_that_tag_wherever_it_lay_in_the_sprite) {
    const char *alike = "'frameTags':[" TAG("idle", 0, 1) "," TAG("run", 2, 3) "]";
    check_tags("a #run 0~|a #run 1~|", alike, NULL, "01");
    check_tags("x|y|", IDLE_AND_RUN, "01", NULL);
    check_tags("x|y|z|", IDLE_AND_RUN, NULL, "012");
    sheet_of("x|y|", alike);
    CHECK_ERROR("atlas.json: meta.frameTags[1].to is 3, outside 0 to 1; export all frames");
}

TEST(split_layers_gives_each_layer_its_clips) {
    static const char *const names[] = {
        "a (body) 1~|a (body) 2~|a (body) 3~|a (hat) 3~|a (hat) 4~|",
        "a (body) #idle 1~|a (body) #run 0~|a (body) #run 1~|a (hat) #run 1~|a (hat) #run 2~|"};
    for (int i = 0; i < 2; i++) {
        orr_atlas atlas = sheet_of(names[i], IDLE_AND_RUN);
        assert_int_equal(orr_atlas_clip_count(atlas), 3);
        check_clip(orr_atlas_clip(atlas, "idle"), "0");
        check_clip(orr_atlas_clip(atlas, "run"), "12");
        check_clip(orr_atlas_clip(atlas, "run (hat)"), "34");
    }
}

TEST(tags_that_cannot_be_placed_are_refused) {
    sheet_of("a 0~|a 1~|b 0~|b 1~|", "'frameTags':[" TAG("idle", 0, 1) "," TAG("run", 0, 1) "]");
    CHECK_ERROR("atlas.json: meta.frameTags does not say which of the sheet's sprites");
    sheet_of("a 0~|a 1~|", "'frameTags':[" TAG("all", 0, 1) "," TAG("run", 1, 99) "]");
    CHECK_ERROR("to is 99, outside 0 to 1; export all frames without Ignore Empty");
    sheet_of("a 0~|a 1~|a 2~|", "'frameTags':[" TAG("idle", 0, 0) "," TAG("run", 2, 3) "]");
    CHECK_ERROR("to is 3, outside 0 to 2");
    sheet_of("", IDLE_AND_RUN);
    CHECK_ERROR("to is 4, outside 0 to -1");
}
