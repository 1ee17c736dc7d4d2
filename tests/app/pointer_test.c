#include "app/apps.h"

static orr_app *app;
static char heard[1024];
static orr_pointer_event latest;

/// What a node's click handler does besides being heard.
static struct {
    orr_node when, destroy;
    bool stop;
} on_click;

static void hear(const char *what, orr_pointer_event *event) {
    size_t used = strlen(heard);
    snprintf(heard + used, sizeof heard - used, "%s%s:%s", used ? " " : "", what,
             orr_node_name(event->self));
    latest = *event;
}

#define HANDLER(what)                                                                              \
    static void what(orr_pointer_event *event, void *user) {                                       \
        (void)user;                                                                                \
        hear(#what, event);                                                                        \
    }

HANDLER(enter)
HANDLER(leave)
HANDLER(press)
HANDLER(release)
HANDLER(drag)

static void click(orr_pointer_event *event, void *user) {
    (void)user;
    hear("click", event);
    if (!ORR_SAME(event->self, on_click.when)) return;
    event->stop = on_click.stop;
    if (!ORR_IS_NULL(on_click.destroy)) orr_node_destroy(on_click.destroy);
}

static const orr_pointer_desc everything = {enter, leave, press, release, click, drag, NULL};
static const orr_pointer_desc clicks = {.on_click = click};

static orr_node begin(void) {
    app = plain_app();
    memset(&on_click, 0, sizeof on_click);
    return orr_app_world(app);
}

static orr_node listener(orr_node parent, const char *name, orr_rect rect,
                         const orr_pointer_desc *desc) {
    orr_node node = add_box(parent, rect, RED);
    orr_node_set_name(node, name);
    orr_node_listen(node, desc);
    return node;
}

static void move(float x, float y) {
    orr_pointer_inject(app, (orr_vec2){x, y});
}

static void button(bool down) {
    orr_key_inject(app, ORR_MOUSE_LEFT, down);
}

/// Runs a tick, and gives all that the listeners heard in it.
static const char *tick(void) {
    heard[0] = '\0';
    orr_app_tick(app);
    return heard;
}

static const char *click_at(float x, float y) {
    move(x, y);
    button(true);
    button(false);
    return tick();
}

TEST(a_button_hears_each_step_in_order) {
    listener(begin(), "a", (orr_rect){0, 0, 20, 20}, &everything);
    assert_string_equal(tick(), ""); // there is no pointer at {0, 0} until it has moved
    assert_string_equal(click_at(15, 15), "enter:a press:a release:a click:a");
    assert_int_equal(latest.button, ORR_MOUSE_LEFT);
    CHECK_VEC2(latest.global_position, 15, 15);
    move(16, 15);
    assert_string_equal(tick(), "");
    move(20, 15);
    assert_string_equal(tick(), "leave:a");
}

TEST(a_click_lands_where_it_was_made_even_if_the_pointer_moves_on_in_that_tick) {
    orr_node world = begin();
    listener(world, "a", (orr_rect){0, 0, 10, 10}, &clicks);
    listener(world, "b", (orr_rect){20, 0, 10, 10}, &clicks);
    move(5, 5);
    button(true);
    button(false);
    move(25, 5);
    assert_string_equal(tick(), "click:a");
}

TEST(only_the_topmost_visible_listener_is_hit) {
    orr_node world = begin();
    orr_rect rect = {0, 0, 10, 10};
    orr_node a = listener(world, "a", rect, &clicks);
    orr_node b = listener(world, "b", rect, &clicks);
    add_box(world, rect, BLUE);
    assert_string_equal(click_at(5, 5), "click:b");
    orr_node_set_z(a, 1);
    assert_string_equal(click_at(5, 5), "click:a");
    orr_node_set_visible(a, false);
    assert_string_equal(click_at(5, 5), "click:b");
    orr_node_listen(b, NULL);
    assert_string_equal(click_at(5, 5), "");
}

TEST(events_bubble_until_they_are_stopped) {
    orr_node outer = listener(begin(), "outer", (orr_rect){0, 0, 50, 50}, &clicks);
    orr_node inner = listener(outer, "inner", (orr_rect){10, 10, 20, 20}, &clicks);
    orr_node label = add_box(inner, (orr_rect){0, 0, 5, 5}, BLUE);
    assert_string_equal(click_at(12, 12), "click:inner click:outer");
    CHECK_SAME(latest.target, label);
    on_click.when = inner;
    on_click.stop = true;
    assert_string_equal(click_at(12, 12), "click:inner");
}

TEST(moving_between_children_neither_leaves_nor_enters_their_parent) {
    orr_node menu = listener(begin(), "menu", (orr_rect){0, 0, 50, 50}, &everything);
    listener(menu, "a", (orr_rect){0, 0, 10, 10}, &everything);
    listener(menu, "b", (orr_rect){10, 0, 10, 10}, &everything);
    move(5, 5);
    assert_string_equal(tick(), "enter:menu enter:a");
    move(15, 5);
    assert_string_equal(tick(), "leave:a enter:b");
    orr_node_set_position(menu, (orr_vec2){100, 0});
    assert_string_equal(tick(), "leave:b leave:menu");
}

TEST(a_release_elsewhere_goes_to_the_pressed_node_and_clicks_only_a_shared_ancestor) {
    orr_node menu = listener(begin(), "menu", (orr_rect){0, 0, 50, 50}, &clicks);
    orr_pointer_desc desc = {.on_release = release, .on_click = click};
    listener(menu, "a", (orr_rect){0, 0, 10, 10}, &desc);
    listener(menu, "b", (orr_rect){10, 0, 10, 10}, &desc);
    move(5, 5);
    button(true);
    move(15, 5);
    button(false);
    assert_string_equal(tick(), "release:a click:menu");
}

TEST(a_drag_is_measured_in_the_parents_space) {
    orr_node world = begin();
    orr_node_set_position(world, (orr_vec2){100, 100});
    orr_node_set_rotation(world, ORR_PI / 2);
    orr_node_set_scale(world, (orr_vec2){2, 2});
    listener(world, "a", (orr_rect){0, 0, 10, 10}, &(orr_pointer_desc){.on_drag = drag});
    move(95, 105);
    button(true);
    move(95, 305);
    assert_string_equal(tick(), "drag:a");
    CHECK_VEC2(latest.delta, 100, 0);
    button(false);
    move(95, 105);
    assert_string_equal(tick(), "");
}

TEST(what_lies_off_the_screen_is_not_hit) {
    listener(begin(), "a", (orr_rect){-50, 0, 100, 10}, &clicks);
    assert_string_equal(click_at(-5, 5), "");
    assert_string_equal(click_at(5, 5), "click:a");
}

TEST(what_a_mask_cuts_away_lets_the_pointer_through) {
    orr_node world = begin();
    listener(world, "behind", (orr_rect){0, 0, 40, 10}, &clicks);
    orr_node list = orr_container_create(world, NULL);
    listener(list, "row", (orr_rect){0, 0, 40, 10}, &clicks);
    orr_node_set_mask_rect(list, (orr_rect){0, 0, 20, 10});
    assert_string_equal(click_at(15, 5), "click:row");
    assert_string_equal(click_at(25, 5), "click:behind");
}

TEST(a_click_handler_may_destroy_itself_a_sibling_or_their_parent) {
    static const struct {
        const char *victim, *at_b, *then;
    } cases[] = {
        {"b", "click:b click:parent click:top", "click:c click:parent click:top"},
        {"c", "click:b click:parent click:top", "click:parent click:top"},
        {"parent", "click:b click:top", "click:top"},
        {"top", "click:b", ""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        orr_node world = begin();
        orr_node top = listener(world, "top", (orr_rect){0, 0, 50, 50}, &clicks);
        orr_node parent = listener(top, "parent", (orr_rect){0, 0, 40, 40}, &clicks);
        listener(parent, "a", (orr_rect){0, 0, 10, 10}, &clicks);
        on_click.when = listener(parent, "b", (orr_rect){10, 0, 10, 10}, &clicks);
        listener(parent, "c", (orr_rect){20, 0, 10, 10}, &clicks);
        on_click.destroy = orr_node_find(world, cases[i].victim);
        assert_string_equal(click_at(15, 5), cases[i].at_b);
        assert_string_equal(click_at(25, 5), cases[i].then);
    }
}

TEST(a_node_destroyed_while_pressed_hears_no_more_and_nor_does_its_successor) {
    orr_node world = begin();
    orr_node a = listener(world, "a", (orr_rect){0, 0, 10, 10}, &everything);
    move(5, 5);
    button(true);
    assert_string_equal(tick(), "enter:a press:a");
    orr_node_destroy(a);
    listener(world, "b", (orr_rect){0, 0, 10, 10}, &everything);
    move(6, 5);
    button(false);
    assert_string_equal(tick(), "enter:b");
}

static orr_random luck;
static int meddlings;

static void meddle(orr_pointer_event *event, void *user);
static const orr_pointer_desc meddler = {meddle, meddle, meddle, meddle, meddle, meddle, NULL};

static orr_node any_node(void) {
    orr_node node = orr_app_world(app);
    while (orr_node_child_count(node) > 0 && orr_random_int(&luck, 0, 3)) {
        node = orr_node_child(node, orr_random_int(&luck, 0, orr_node_child_count(node) - 1));
    }
    return node;
}

static void meddle(orr_pointer_event *event, void *user) {
    (void)user;
    assert_true(orr_node_alive(event->self));
    meddlings++;
    orr_node other = any_node();
    switch (orr_random_int(&luck, 0, 19)) {
    case 0: orr_node_destroy(event->self); break;
    case 1: orr_node_destroy_children(other); break;
    case 2: orr_node_listen(event->self, NULL); break;
    case 3: orr_node_detach(event->self); break;
    case 4: listener(other, "", (orr_rect){1, 1, 9, 9}, &meddler); break;
    case 5:
        if (!orr_node_is_within(other, event->self)) orr_node_add_child(other, event->self);
        break;
    case 6: button(orr_random_int(&luck, 0, 1)); break;
    default: break;
    }
}

TEST(handlers_that_change_the_tree_at_random_never_see_a_dead_listener) {
    begin();
    luck = (orr_random){11};
    for (int i = 0; i < 2000; i++) {
        listener(any_node(), "", (orr_rect){1, 1, 9, 9}, &meddler);
        move(orr_random_float(&luck, 0, 14), orr_random_float(&luck, 0, 14));
        button(orr_random_int(&luck, 0, 1));
        tick();
    }
    assert_true(meddlings > 2000);
}
