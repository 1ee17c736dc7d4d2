// A large container whose children come, go and move, against a plain list of squares. The spatial
// index must find every one, however its cells were split and given up.
#include "support/picture.h"

enum { VIEW = 96, SIDE = 4, MOST = 6000 };

typedef struct square {
    orr_node node;
    int x, y, side;
    uint32_t color;
} square;

typedef struct world {
    orr_random luck;
    orr_app *app;
    orr_image image;
    square squares[MOST]; ///< Back to front.
    int count;
    orr_area ground; ///< Where squares are put.
} world;

static int roll(world *self, int least, int most) {
    return orr_random_int(&self->luck, least, most);
}

static world *open_world(uint64_t seed, orr_area ground) {
    static world self;
    self = (world){.luck = {seed}, .app = test_app(VIEW, VIEW), .ground = ground};
    self.image = test_image(orr_app_scene(self.app), SIDE, SIDE, 0xFFFFFFFF);
    return &self;
}

static void place(world *self, square *it) {
    it->x = self->ground.x + roll(self, 0, self->ground.width);
    it->y = self->ground.y + roll(self, 0, self->ground.height);
    orr_node_set_position(it->node, (orr_vec2){(float)it->x, (float)it->y});
}

static void resize(world *self, square *it) {
    int scale = roll(self, 0, 200) ? roll(self, 1, 2) : roll(self, 3, 20);
    it->side = scale * SIDE;
    orr_node_set_scale(it->node, (orr_vec2){(float)scale, (float)scale});
}

/// One in ten is a container around its sprite.
static void spawn(world *self, int count) {
    for (; count > 0 && self->count < MOST; count--) {
        square *it = &self->squares[self->count++];
        it->color = orr_random_bits(&self->luck) | 0xFF;
        orr_node parent = orr_app_world(self->app);
        bool wrapped = roll(self, 0, 9) == 0;
        if (wrapped) parent = orr_container_create(parent, NULL);
        orr_node sprite =
            orr_sprite_create(parent, &(orr_sprite_desc){self->image, .anchor = ORR_ANCHOR_TOP_LEFT,
                                                         .node.tint = orr_rgb(it->color >> 8)});
        it->node = wrapped ? parent : sprite;
        place(self, it);
        resize(self, it);
    }
}

static void destroy(world *self, int index) {
    square *it = &self->squares[index];
    orr_node_destroy(it->node);
    memmove(it, it + 1, (size_t)(--self->count - index) * sizeof *it);
}

static void destroy_any(world *self, int count) {
    for (; count > 0 && self->count > 0; count--) destroy(self, roll(self, 0, self->count - 1));
}

static square *any_square(world *self) {
    return &self->squares[roll(self, 0, self->count - 1)];
}

static const square *top_at(const world *self, int x, int y) {
    for (int i = self->count - 1; i >= 0; i--) {
        const square *it = &self->squares[i];
        if (x >= it->x && x < it->x + it->side && y >= it->y && y < it->y + it->side) return it;
    }
    return NULL;
}

static void check_pick(const world *self, int x, int y) {
    orr_node top = orr_app_world(self->app);
    orr_vec2 point = {(float)x + 0.5f, (float)y + 0.5f};
    orr_node picked = orr_node_pick(top, orr_vec2_add(point, orr_node_position(top)));
    if (!ORR_IS_NULL(picked) && !ORR_SAME(orr_node_parent(picked), top))
        picked = orr_node_parent(picked);
    const square *expected = top_at(self, x, y);
    CHECK_SAME(picked, expected ? expected->node : (orr_node){0});
}

static void check_picture(const world *self, int left, int top) {
    static uint32_t expected[VIEW][VIEW];
    for (int i = 0; i < VIEW * VIEW; i++) expected[i / VIEW][i % VIEW] = 0x000000FF;
    for (const square *it = self->squares; it < self->squares + self->count; it++) {
        for (int y = it->y - top; y < it->y - top + it->side; y++) {
            for (int x = it->x - left; y >= 0 && y < VIEW && x < it->x - left + it->side; x++) {
                if (x >= 0 && x < VIEW) expected[y][x] = it->color;
            }
        }
    }
    orr_node_set_position(orr_app_world(self->app), (orr_vec2){(float)-left, (float)-top});
    picture shot = take_picture(self->app);
    for (int i = 0; i < VIEW * VIEW; i++)
        CHECK_PIXEL(shot, i % VIEW, i / VIEW, expected[i / VIEW][i % VIEW], 1);
}

/// Looks for a few squares after each tick, and now and then for all of them.
static void finish_frame(world *self, int frame) {
    orr_app_tick(self->app);
    check_pick(self, self->ground.x, self->ground.y);
    if (self->count == 0) return;
    const square *it = any_square(self);
    check_pick(self, it->x + it->side - 1, it->y + it->side - 1);
    if (frame % 10 == 0) check_picture(self, it->x - VIEW / 2, it->y - VIEW / 2);
    for (int i = 0; frame % 50 == 49 && i < self->count; i++)
        check_pick(self, self->squares[i].x, self->squares[i].y);
}

static void run_on(world *self) {
    self->ground.x += self->ground.width;
    spawn(self, 40);
    while (self->count > 2000) destroy(self, 0);
}

static void churn(world *self) {
    destroy_any(self, 40);
    spawn(self, 40);
    for (int i = 0; i < 10; i++) {
        place(self, any_square(self));
        resize(self, any_square(self));
    }
}

TEST(a_runner_that_spawns_ahead_and_destroys_behind_loses_nothing) {
    world *self = open_world(1, (orr_area){-3000, 0, 50, VIEW});
    for (int frame = 0; frame < 200; frame++) {
        run_on(self);
        finish_frame(self, frame);
    }
}

TEST(a_world_that_fills_empties_and_fills_again_loses_nothing) {
    world *self = open_world(2, (orr_area){-800, -800, 1600, 1600});
    for (int frame = 0; frame < 300; frame++) {
        if (frame / 100 == 1) {
            destroy_any(self, 60);
        } else {
            spawn(self, 50);
        }
        finish_frame(self, frame);
    }
}

TEST(squares_that_pile_up_in_one_spot_keep_their_order) {
    world *self = open_world(3, (orr_area){0, 0, 1000, 1000});
    spawn(self, 1500);
    self->ground = (orr_area){300, 200, 0, 0};
    for (int frame = 0; frame < 100; frame++) {
        churn(self);
        finish_frame(self, frame);
    }
}

TEST(churn_over_ground_that_keeps_changing_loses_nothing) {
    for (uint64_t seed = 4; seed < 7; seed++) {
        world *self = open_world(seed, (orr_area){0, 0, 1000, 1000});
        spawn(self, 1000);
        for (int frame = 0; frame < 150; frame++) {
            if (frame % 30 == 29) {
                self->ground.x = roll(self, -90000, 90000);
                self->ground.width = 1 << roll(self, 0, 14);
                self->ground.height = 1 << roll(self, 0, 14);
            }
            if (frame == 70) spawn(self, 1500);
            churn(self);
            finish_frame(self, frame);
        }
    }
}

TEST(an_index_that_cannot_grow_loses_nothing) {
    world *self = open_world(7, (orr_area){0, 0, 1000, 1000});
    int failures = 0;
    for (int frame = 0; frame < 150; frame++) {
        spawn(self, 30);
        test_fail_allocation((size_t)roll(self, 1, 2));
        orr_node_pick(orr_app_world(self->app), (orr_vec2){0, 0});
        test_fail_allocation(0);
        failures += test_take_errors();
        finish_frame(self, frame);
    }
    assert_true(failures > 0);
}

TEST(sprites_are_found_at_the_size_of_what_stands_in_for_a_released_image) {
    orr_image small = test_image(test_scene(), 2, 2, 0xFFFFFFFF);
    orr_node sprites[300];
    for (int i = 0; i < 300; i++) {
        sprites[i] = orr_sprite_create(
            test_world(), &(orr_sprite_desc){small, .node.position.x = (float)i * 100});
    }
    assert_true(ORR_IS_NULL(orr_node_pick(test_world(), (orr_vec2){115, 15})));
    orr_image_release(small);
    CHECK_SAME(orr_node_pick(test_world(), (orr_vec2){115, 15}), sprites[1]);
}

TEST(crowds_that_come_into_sight_allocate_nothing) {
    enum { CROWDS = 6, EACH = 300 };
    orr_image image = test_image(test_scene(), SIDE, SIDE, 0xFFFFFFFF);
    orr_node last[CROWDS];
    for (int i = 0; i < CROWDS; i++) {
        orr_node crowd =
            orr_container_create(test_world(), &(orr_node_desc){.position.y = (float)i * 100});
        for (int k = 1; k <= EACH; k++)
            last[i] =
                orr_sprite_create(crowd, &(orr_sprite_desc){image, .node.position.x = (float)k});
    }
    test_step(1);
    for (int i = 0; i < CROWDS; i++) {
        size_t before = test_allocations();
        CHECK_SAME(orr_node_pick(test_world(), (orr_vec2){EACH, (float)i * 100}), last[i]);
        if (i > 0) assert_int_equal(test_allocations(), before);
    }
}

static size_t allocations_of_picks(world *self, void (*change)(world *self)) {
    size_t total = 0;
    for (int frame = 0; frame < 600; frame++) {
        change(self);
        size_t before = test_allocations();
        orr_node_pick(orr_app_world(self->app), (orr_vec2){-100, -100});
        if (frame >= 200) total += test_allocations() - before;
    }
    return total;
}

TEST(the_index_allocates_nothing_in_steady_play) {
    assert_int_equal(allocations_of_picks(open_world(8, (orr_area){0, 0, 50, VIEW}), run_on), 0);
    world *self = open_world(9, (orr_area){0, 0, 1000, 1000});
    spawn(self, 2000);
    assert_int_equal(allocations_of_picks(self, churn), 0);
}
