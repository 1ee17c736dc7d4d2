#include "voyage/machine_view.h"

#include <math.h>
#include <stdio.h>

/// Logical sizes of the art: diameters, and the sun's disc without its rays.
static const float PLANET_ART = 200, MOON_ART = 48, ROCK_ART = 108, SUN_ART = 187;
/// Two gears mesh at this many pixels for each tooth of either.
static const float TOOTH = 2.5f;
static const float JOINT_SPACING = 560;
static const float Z_BACKDROP = -1e5f;

/// Machinery is tinted down, to stand behind what the ship can hit.
enum { STOPPED_BRASS = 0x686cb0, RUNNING_BRASS = 0xc8b4a0, COLD_SUN = 0x6064a8 };

/// A gear turns while its body is lit.
struct gear {
    const struct body *body;
    float rate;
};

static void turn_gear(orr_node node, void *data, float dt) {
    const struct gear *gear = data;
    if (gear->body->lit) orr_node_rotate(node, gear->rate * dt);
}

static const orr_kind gear_kind = {.name = "cog", .size = sizeof(struct gear), .tick = turn_gear};

static void add_gear(const struct art *art, orr_node parent, const struct body *body, int teeth,
                     float direction, orr_node_desc node) {
    char frame[24];
    snprintf(frame, sizeof frame, "gear-%d", teeth);
    orr_node_add_data(art_sprite(art, parent, frame, node), &gear_kind,
                      &(struct gear){body, direction * 12 / (float)teeth});
}

/// Three gears in mesh, the first at `at`. Each has a tooth or a gap on the line between them.
static void add_train(const struct art *art, orr_node parent, const struct body *body, orr_vec2 at,
                      float angle, float scale) {
    orr_node train = orr_container_create(
        parent, &(orr_node_desc){.position = at, .rotation = angle, .scale = both(scale), .z = -1});
    add_gear(art, train, body, 24, 1, (orr_node_desc){0});
    add_gear(art, train, body, 16, -1,
             (orr_node_desc){.position.x = TOOTH * (24 + 16), .rotation = ORR_PI / 16});
    add_gear(art, train, body, 10, -1,
             (orr_node_desc){.position.y = TOOTH * (24 + 10), .rotation = ORR_PI / 5});
}

static void dress_sun(struct machine_view *view, const struct art *art, const struct body *sun) {
    float scale = sun->plan.diameter / SUN_ART;
    // These two are large. Upright, untinted and first, they are drawn with the sky, at its price.
    art_sprite(art, sun->node, "dial",
               (orr_node_desc){.scale = both(scale * 1.75f), .z = Z_BACKDROP});
    view->corona =
        art_sprite(art, sun->node, "corona", (orr_node_desc){.zero_scale = true, .z = Z_BACKDROP});
    view->gears = orr_container_create(
        sun->node, &(orr_node_desc){.tint = orr_rgb(STOPPED_BRASS), .z = Z_BACKDROP});
    for (int i = 0; i < 3; i++) {
        float angle = 0.7f + (float)i * ORR_TAU / 3;
        add_train(art, view->gears, &sun[FIRST_PLANET], orr_vec2_polar(angle, scale * 150),
                  angle - 1.5f, scale);
    }

    view->bodies[SUN].face = art_sprite(
        art, sun->node, "sun", (orr_node_desc){.scale = both(scale), .tint = orr_rgb(COLD_SUN)});
}

static void dress_arm(struct body_view *view, const struct art *art, const struct body *planet) {
    float length = planet->plan.arm;
    // A long arm passes under the planets of shorter ones.
    orr_node_set_z(planet->arm, -length);
    view->works = orr_container_create(planet->arm,
                                       &(orr_node_desc){.tint = orr_rgb(STOPPED_BRASS), .z = -1});
    orr_tiling_create(view->works, &(orr_tiling_desc){.image = art_image(art, "arm"),
                                                      .size = {length / 1.4f, 24},
                                                      .anchor = ORR_ANCHOR_LEFT,
                                                      .node.scale = both(1.4f)});
    // The stretch that lies over the sun's dial has gears enough.
    int joints = (int)((length - 420) / JOINT_SPACING);
    for (int i = 1; i <= joints; i++) {
        orr_vec2 at = {length - JOINT_SPACING * ((float)i - 0.4f), 0};
        add_train(art, view->works, planet, at, (float)i * 2.4f, 1);
        art_sprite(art, view->works, "hub", (orr_node_desc){.position = at, .scale = both(0.8f)});
    }
}

static orr_node add_reach(const struct body *planet) {
    orr_node ring = orr_graphics_create(planet->node, &(orr_node_desc){.z = -0.5f});
    if (isinf(planet->plan.reach)) return ring;
    enum { DASHES = 48 };
    for (int i = 0; i < DASHES; i++) {
        float from = ORR_TAU * (float)i / DASHES;
        orr_graphics_line(ring, orr_vec2_polar(from, planet->plan.reach),
                          orr_vec2_polar(from + 0.055f, planet->plan.reach),
                          &(orr_style){.stroke = orr_rgba(MIST, 0.4f), .width = 3});
    }
    return ring;
}

static void dress_planet(struct body_view *view, const struct art *art, const struct body *planet) {
    dress_arm(view, art, planet);
    view->reach = add_reach(planet);
    orr_node_desc disc = {.scale = both(planet->plan.diameter / PLANET_ART), .hidden = true};
    char frame[32];
    snprintf(frame, sizeof frame, "planet-%s-lit", planet->plan.look);
    view->face = art_sprite(art, planet->node, frame, disc);
    art_sprite(
        art, view->face, "glow",
        (orr_node_desc){
            .scale = both(6), .tint = orr_rgba(BRASS, 0.5f), .z = -1, .blend = ORR_BLEND_ADD});
    disc.hidden = false;
    snprintf(frame, sizeof frame, "planet-%s-dark", planet->plan.look);
    view->dark = art_sprite(art, planet->node, frame, disc);
    view->shade = art_sprite(art, planet->node, "shade", disc);
    view->lap = orr_graphics_create(planet->node, NULL);
}

static void dress_moon(struct body_view *view, const struct art *art, const struct body *moon) {
    orr_node_set_z(moon->arm, -1);
    view->works = art_sprite(
        art, moon->arm, "rod",
        (orr_node_desc){.position.x = moon->plan.arm / 2, .tint = orr_rgb(STOPPED_BRASS), .z = -1});
    orr_node_set_width(view->works, moon->plan.arm);
    char frame[32];
    snprintf(frame, sizeof frame, "moon-%s", moon->plan.look);
    view->face = art_sprite(
        art, moon->node, frame,
        (orr_node_desc){.scale = both(moon->plan.diameter / MOON_ART), .tint = orr_rgb(0xa8a4d0)});
}

static void dress_rock(const struct art *art, const struct body *rock, int index) {
    art_sprite(
        art, rock->node, "glow",
        (orr_node_desc){.scale = both(rock->plan.diameter / 34), .tint = orr_rgba(DANGER, 0.75f)});
    orr_node sprite = art_sprite(
        art, rock->node, "rock",
        (orr_node_desc){.rotation = (float)index, .scale = both(rock->plan.diameter / ROCK_ART)});
    orr_node_add_data(sprite, &gear_kind,
                      &(struct gear){rock, orr_vec2_polar((float)index * 5, 1).y});
}

static void draw_track(orr_node parent, float radius) {
    orr_graphics_circle(orr_graphics_create(parent, &(orr_node_desc){.z = Z_BACKDROP}),
                        (orr_vec2){0, 0}, radius,
                        &(orr_style){.stroke = orr_rgba(BRASS, 0.22f), .width = 3});
}

void machine_view_create(struct machine_view *view, const struct art *art,
                         const struct machine *machine) {
    dress_sun(view, art, &machine->bodies[SUN]);
    for (int i = FIRST_PLANET; i < machine->count; i++) {
        const struct body *body = &machine->bodies[i];
        if (body->plan.role == ROLE_PLANET) {
            draw_track(machine->bodies[body->plan.parent].node, body->plan.arm);
            dress_planet(&view->bodies[i], art, body);
        } else if (body->plan.role == ROLE_MOON) {
            dress_moon(&view->bodies[i], art, body);
        } else {
            dress_rock(art, body, i);
        }
    }
}

static void draw_lap(orr_node arc, const struct body *planet, const struct lap *lap) {
    orr_graphics_clear(arc);
    if (planet->lit || !lap->begun) return;
    float radius = planet->plan.diameter / 2 + 13;
    float to = lap->bearing - orr_node_world_rotation(arc), from = to - lap->swept;
    orr_vec2 centre = {0, 0};
    orr_graphics_circle(arc, centre, radius,
                        &(orr_style){.stroke = orr_rgba(CYAN, 0.16f), .width = 7});
    orr_graphics_arc(arc, centre, radius, from, to,
                     &(orr_style){.stroke = orr_rgba(CYAN, 0.25f), .width = 17});
    orr_graphics_arc(arc, centre, radius, from, to,
                     &(orr_style){.stroke = orr_rgb(CYAN), .width = 7});
    orr_graphics_circle(arc, orr_vec2_polar(to, radius), 8, NULL);
}

void machine_view_update(const struct machine_view *view, const struct voyage *voyage) {
    for (int i = FIRST_PLANET; i < voyage->machine.count; i++) {
        const struct body *planet = &voyage->machine.bodies[i];
        if (planet->plan.role != ROLE_PLANET) continue;
        orr_vec2 sun = orr_node_from_world(planet->node, voyage->machine.bodies[SUN].position);
        orr_node_set_rotation(view->bodies[i].shade, orr_vec2_angle(sun));
        draw_lap(view->bodies[i].lap, planet, &voyage->laps[i]);
    }
}

static void brighten_sun(const struct machine_view *view, const struct voyage *voyage) {
    float share = 1 - (float)voyage->machine.dark / (float)voyage->stage.planet_count;
    float scale = voyage->machine.bodies[SUN].plan.diameter / SUN_ART;
    bool ready = voyage->machine.dark == 0;
    // It must be plain that the sun is not ready until it is.
    float heat = ready ? 1 : share * 0.4f;
    orr_tween_tint(view->bodies[SUN].face,
                   orr_color_lerp(orr_rgb(COLD_SUN), orr_rgb(0xffffff), heat), 1.5f, NULL);
    orr_tween_tint(view->gears,
                   orr_color_lerp(orr_rgb(STOPPED_BRASS), orr_rgb(RUNNING_BRASS), share), 1.5f,
                   NULL);

    orr_tween grown =
        orr_tween_scale(view->corona, both(scale * orr_lerp(1.6f, 3, heat)), 1.5f, NULL);
    if (!ready) return;
    orr_tween_scale(view->corona, both(scale * 3.4f), 1.1f,
                    &(orr_tween_desc){.ease = ORR_EASE_SINE_IN_OUT,
                                      .after = grown,
                                      .repeat = ORR_REPEAT_FOREVER,
                                      .yoyo = true});
    orr_tween_rotation(view->bodies[SUN].face, ORR_TAU, 50,
                       &(orr_tween_desc){.repeat = ORR_REPEAT_FOREVER});
}

void machine_view_light(const struct machine_view *view, const struct voyage *voyage, int planet) {
    const struct body_view *lit = &view->bodies[planet];
    const orr_tween_desc and_go = {.destroy_at_end = true};
    orr_node_set_visible(lit->face, true);
    orr_tween_alpha(lit->dark, 0, 0.7f, &and_go);
    orr_tween_alpha(lit->reach, 0, 0.7f, &and_go);
    orr_tween_tint(lit->works, orr_rgb(RUNNING_BRASS), 1, NULL);
    for (int i = planet; i < voyage->machine.count; i++) {
        const struct body_plan *plan = &voyage->machine.bodies[i].plan;
        if (plan->role != ROLE_MOON || plan->parent != planet) continue;
        orr_tween_tint(view->bodies[i].works, orr_rgb(0xffffff), 1, NULL);
        orr_tween_tint(view->bodies[i].face, orr_rgb(0xffffff), 1, NULL);
    }
    brighten_sun(view, voyage);
}
