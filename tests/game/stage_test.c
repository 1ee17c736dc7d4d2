// The stage files, and what a mistake in one says.
#include "play.h"

static const char GOOD[] =
    "{\"name\": \"Test\", \"hint\": \"100%s\", \"par\": 30,\n"
    " \"sun\": {\"diameter\": 260, \"gravity\": 100},\n"
    " \"planets\": [{\"look\": \"jade\", \"diameter\": 200, \"gravity\": 190, \"arm\": 900},\n"
    "  {\"look\": \"ocean\", \"diameter\": 150, \"gravity\": 90, \"reach\": 300, \"on\": 0,\n"
    "   \"arm\": 600, \"angle\": 90, \"moons\": [{\"look\": \"slate\", \"diameter\": 40, \"arm\": "
    "120}]}],\n"
    " \"rocks\": [{\"count\": 3, \"diameter\": 60, \"arm\": 400}],\n"
    " \"hound\": {\"speed\": 120, \"delay\": 4}}";

/// Writes the good stage with one part replaced.
static const char *write_changed(const char *part, const char *replacement) {
    const char *at = strstr(GOOD, part);
    assert_non_null(at);
    char text[1024];
    int size = snprintf(text, sizeof text, "%.*s%s%s", (int)(at - GOOD), GOOD, replacement,
                        at + strlen(part));
    return test_write("stage.json", text, (size_t)size);
}

TEST(a_stage_file_gives_bodies_with_their_parents_in_radians) {
    struct stage stage;
    assert_true(stage_load(&stage, write_changed("", "")));
    assert_string_equal(stage.hint, "100%s");
    assert_int_equal(stage.planet_count, 2);
    assert_int_equal(stage.body_count, 7);
    assert_true(isinf(stage.bodies[1].reach));
    assert_int_equal(stage.bodies[2].parent, 1);
    assert_int_equal(stage.bodies[3].parent, 2);
    CHECK_NEAR(stage.bodies[2].angle, ORR_PI / 2, 1e-6);
    CHECK_NEAR(stage.hound_speed, 120, 0);
}

TEST(a_mistake_is_reported_once_with_the_file_and_the_field_and_changes_nothing) {
    static const char *const CASES[][3] = {
        {"\"par\": 30,", "", "stage.json: par is missing"},
        {"\"par\": 30", "\"par\": 30, \"par\": 31", "stage.json: par is given twice"},
        {"\"Test\"", "7", "stage.json: name must be a string"},
        {"Test", "A name that goes on and on and on, and then goes on", "name is longer than 47"},
        {"260", "\"big\"", "stage.json: sun.diameter must be a number"},
        {"260", "1e999", "stage.json: sun.diameter is inf, and must be from 10 to 1000"},
        {"\"gravity\": 190", "\"gravty\": 190",
         "stage.json: planets[0].gravty is not one of: look"},
        {"\"jade\"", "\"teal\"", "stage.json: planets[0].look must be one of: ocean, amber"},
        {"\"arm\": 900", "\"arm\": 900, \"on\": 0", "planets[0].on must name an earlier planet"},
        {"\"on\": 0", "\"on\": 1", "stage.json: planets[1].on is 1, and must be from 0 to 0"},
        {"\"arm\": 120", "\"arm\": 20", "stage.json: planets[1].moons[0].arm is 20"},
        {"\"reach\": 300", "\"reach\": 200", "planets[1].reach must be at least 230"},
        {"\"count\": 3", "\"count\": 2.5", "stage.json: rocks[0].count must be a whole number"},
        {"\"count\": 3", "\"count\": 64", "stage.json: rocks[0] takes the stage past 64 bodies"},
        {"{\"speed\": 120, \"delay\": 4}", "[]", "stage.json: hound must be an object"},
        {"\"sun\":", "\"sun\"", "stage.json: line 2 is not valid JSON"},
        {GOOD, "[]", "stage.json: the file must be an object"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        struct stage stage = {.par = 99};
        const char *path = write_changed(CASES[i][0], CASES[i][1]);
        assert_false(stage_load(&stage, path));
        CHECK_ERROR(CASES[i][2]);
        assert_false(stage_load(&stage, path));
        assert_int_equal(test_take_errors(), 1);
        CHECK_NEAR(stage.par, 99, 0);
    }
}

TEST(a_missing_or_cut_off_file_is_reported) {
    struct stage stage;
    assert_false(stage_load(&stage, test_path("absent.json")));
    CHECK_ERROR("absent.json");
    for (size_t size = 0; size < sizeof GOOD - 1; size += 7) {
        assert_false(stage_load(&stage, test_write("cut.json", GOOD, size)));
        CHECK_ERROR("cut.json: line");
    }
}

TEST(a_huge_file_is_refused_before_it_is_parsed) {
    static const char huge[300 << 10];
    struct stage stage;
    assert_false(stage_load(&stage, test_write("huge.json", huge, sizeof huge)));
    CHECK_ERROR("huge.json: is larger than the limit of 256 KiB");
}

TEST(the_stages_grow_from_one_planet_to_six_with_arms_on_arms) {
    struct stage stage = {0};
    for (int number = 1, before = 1; number <= STAGE_COUNT; number++) {
        assert_true(stage_load_number(&stage, number));
        assert_in_range(stage.planet_count, before, number);
        before = stage.planet_count;
    }
    assert_int_equal(stage.planet_count, 6);
    int carried = 0;
    for (int i = 0; i < stage.body_count; i++)
        carried += stage.bodies[i].role == ROLE_PLANET && stage.bodies[i].parent != SUN;
    assert_true(carried > 0);
}

TEST(every_stage_starts_in_an_orbit_that_lights_its_planet_and_stays_safe) {
    for (int number = 1; number <= STAGE_COUNT; number++) {
        struct stage stage;
        assert_true(stage_load_number(&stage, number));
        stage.hound_speed = 0;
        struct voyage *voyage = open_voyage(&stage);
        fly(voyage, (struct controls){0}, 20 * 60);
        assert_true(voyage->machine.bodies[FIRST_PLANET].lit);
        if (voyage->crashes > 0) fail_msg("stage %d crashes the ship", number);
        orr_node_destroy(voyage->node);
    }
}
