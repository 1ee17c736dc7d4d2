// Two layers of music that stay in step, and an effect that comes from where the ship is.
#include <orrery.h>

static orr_sound shot;
static orr_voice melody;
static orr_node ship;

static void start(orr_app *app) {
    orr_play_desc music = {.loop = true, .group = ORR_GROUP_MUSIC, .fade_in = 2};
    orr_sound_play(orr_sound_load(app, "sounds/music-1.ogg"), &music);
    music.quieter = 1;
    melody = orr_sound_play(orr_sound_load(app, "sounds/music-2.ogg"), &music);
    shot = orr_sound_load(app, "sounds/shot.ogg");

    ship = orr_sprite_create(
        orr_app_world(app),
        &(orr_sprite_desc){.image = orr_image_load(app, "ship.png"), .node.position = {640, 360}});
    orr_text_create(orr_app_root(app),
                    &(orr_text_desc){
                        .text = "Click to fire from there. Hold Space for the melody.",
                        .node.position = {24, 16},
                    });
}

static void tick(orr_app *app, float dt) {
    (void)dt;
    if (orr_key_pressed(app, ORR_MOUSE_LEFT)) {
        orr_node_teleport(ship, orr_pointer_world_position(app));
        float semitones = orr_random_float(orr_scene_random(orr_app_scene(app)), -1, 1);
        orr_sound_play(shot, &(orr_play_desc){.node = ship, .semitones = semitones});
    }
    if (orr_key_pressed(app, ORR_KEY_SPACE)) orr_voice_set_volume(melody, 1, 0.5f);
    if (orr_key_released(app, ORR_KEY_SPACE)) orr_voice_set_volume(melody, 0, 2);
}

int main(int argc, char **argv) {
    return orr_run(argc, argv, &(orr_app_desc){.title = "Sound", .start = start, .tick = tick});
}
