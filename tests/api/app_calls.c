// The calls on apps, input, saves, sound and effects.
#include "api/values.h"

static orr_app_desc app_desc(void) {
    return (orr_app_desc){
        .title = maybe_text("Calls"),
        .width = whole(8, 64),
        .height = whole(8, 64),
        .window_width = whole(8, 64),
        .window_height = whole(8, 64),
        .scaling = option(ORR_SCALING_WHOLE + 1),
        .output = SPOIL(OUT_OF_RANGE) < 0 ? ORR_OUTPUT_NONE : 99,
    };
}

static void make_app(void *made) {
    *(orr_app **)made = orr_app_create(&(orr_app_desc){.output = ORR_OUTPUT_NONE});
}

static orr_app *new_app(void) {
    orr_app *made = NULL;
    if (SPOIL(ODD) < 0) aside(make_app, &made);
    return made;
}

static void list_lives(void) {
    static const orr_embedded_file embedded[] = {{"note.txt", "", 0}};
    char words[][8] = {"game", "--ticks", "1"};
    CALL(orr_run, 3, (char *[]){words[0], words[1], words[2], NULL}, (orr_app_desc[]){app_desc()});
    if (is_due((call){.name = "orr_app_create"})) {
        orr_app_destroy(orr_app_create((orr_app_desc[]){app_desc()}));
    }
    CALL(orr_app_destroy, new_app());
    CALL(orr_app_quit, REQUIRED(bed.other));
    CALL(orr_app_fail, REQUIRED(bed.other));
    CALL(orr_app_frame, app());
    CALL(orr_app_advance, app(), amount(0.03f));
    CALL(orr_app_tick, app());
    CALL(orr_app_draw, app());
    if (is_due((call){.name = "orr_file_load"})) {
        orr_file loaded = orr_file_load(file(DATA "README.md"));
        orr_file_release(&loaded);
    }
    CALL(orr_file_release, REQUIRED(&(orr_file){0}));
    CALL(orr_file_embed, REQUIRED(embedded), 1);
    CALL(orr_error_last, );
    CALL(orr_error_clear, );
}

static void list_apps(void) {
    CALL(orr_app_scene, app());
    CALL(orr_app_world, app());
    CALL(orr_app_root, app());
    CALL(orr_node_app, node());
    CALL(orr_app_user, app());
    CALL(orr_app_flag, app(), text("fast"));
    CALL(orr_app_output, app());
    CALL(orr_app_view_size, app());
    CALL(orr_app_ticks, app());
    CALL(orr_app_resize, app(), whole(32, 64), whole(32, 64));
    CALL(orr_app_fullscreen, app());
    CALL(orr_app_set_fullscreen, app(), flag());
    CALL(orr_app_set_background, app(), color());
    CALL(orr_app_stats, app());
    MAKE(IMAGE, orr_app_screenshot, app());
    MAKE(IMAGE, orr_app_capture, app());
    CALL(orr_save_number, app(), text("number"), 0);
    CALL(orr_save_set_number, app(), text("number"), number(0, 9));
    CALL(orr_save_string, app(), text("string"), maybe_text(""));
    CALL(orr_save_set_string, app(), text("string"), text("saved"));
    CALL(orr_save_remove, app(), text("string"));
    CALL(orr_save_flush, app());
}

static orr_key key(void) {
    return option(ORR_KEY_COUNT);
}

static void on_pointer(orr_pointer_event *event, void *user) {
    on_node(event->self, user);
}

static void list_input(void) {
    CALL(orr_key_held, app(), key());
    CALL(orr_key_pressed, app(), key());
    CALL(orr_key_repeated, app(), key());
    CALL(orr_key_released, app(), key());
    CALL(orr_key_axis, app(), key(), key());
    CALL(orr_key_any_pressed, app());
    CALL(orr_key_name, key());
    CALL(orr_key_from_name, text("Space"));
    CALL(orr_pointer_global_position, app());
    CALL(orr_pointer_world_position, app());
    CALL(orr_pointer_wheel, app());
    CALL(orr_pointer_set_visible, app(), flag());
    CALL(orr_key_text, app());
    CALL(orr_pad_connected, app(), choice(ORR_MAX_PADS));
    CALL(orr_pad_set_dead_zone, app(), amount(0.5f));
    CALL(orr_action_bind, app(), text("run"), DESC(orr_binding, {key(), key()}, choice(5)));
    CALL(orr_action_binding, app(), text("jump"));
    CALL(orr_action_held, app(), text("jump"));
    CALL(orr_action_pressed, app(), text("jump"));
    CALL(orr_action_repeated, app(), text("jump"));
    CALL(orr_action_released, app(), text("jump"));
    CALL(orr_action_value, app(), text("jump"));
    CALL(orr_action_axis, app(), text("jump"), text("jump"));
    CALL(orr_key_inject, app(), key(), flag());
    CALL(orr_pad_inject, app(), choice(ORR_MAX_PADS), (orr_key)whole(ORR_PAD_A, ORR_KEY_COUNT - 1),
         number(0, 1));
    CALL(orr_pad_inject_connected, app(), choice(ORR_MAX_PADS), flag());
    CALL(orr_pointer_inject, app(), point());
    CALL(orr_pointer_inject_wheel, app(), point());
    CALL(orr_key_inject_text, app(), text("typed"));
    CALL(orr_node_listen, node(),
         MAYBE_DESC(orr_pointer_desc, on_pointer, on_pointer, on_pointer, on_pointer, on_pointer,
                    on_pointer, NULL));
}

/// A call on a voice that is null or has ended is quiet.
#define ON_VOICE(name, ...) QUIET(NO_HANDLE, name, USE(orr_voice, VOICE), __VA_ARGS__)

static void list_sounds(void) {
    MAKE(SOUND, orr_sound_load, app(), file(DATA "sounds/ramp.wav"));
    CALL(orr_sound_release, TAKE(orr_sound, SOUND));
    CALL(orr_sound_duration, USE(orr_sound, SOUND));
    MAKE(VOICE, orr_sound_play, USE(orr_sound, SOUND),
         MAYBE_DESC(orr_play_desc, number(0, 1), number(-9, 9), number(-1, 1), maybe_node(),
                    amount(1), true, choice(ORR_GROUP_COUNT)));
    QUIET(NO_HANDLE, orr_voice_playing, USE(orr_voice, VOICE));
    ON_VOICE(orr_voice_set_volume, number(0, 1), amount(1));
    ON_VOICE(orr_voice_set_pitch, number(-9, 9));
    ON_VOICE(orr_voice_set_pan, number(-1, 1));
    ON_VOICE(orr_voice_set_paused, flag());
    ON_VOICE(orr_voice_stop, amount(0.1f));
    CALL(orr_audio_set_volume, app(), number(0, 1));
    CALL(orr_audio_set_group_volume, app(), choice(ORR_GROUP_COUNT), number(0, 1));
    CALL(orr_audio_mix, app(), REQUIRED((float[2 *FEW]){0}), length());
}

static void list_effects(void) {
    MAKE(SHADER, orr_shader_load, app(), file(DATA "shaders/tinted.frag"));
    MAKE(SHADER, orr_shader_open, app(),
         DESC(orr_shader_desc, .source = text("vec4 shade(vec2 uv) { return source(uv); }")));
    CALL(orr_shader_release, TAKE(orr_shader, SHADER));
    CALL(orr_shader_set_float, USE(orr_shader, SHADER), text("gain"), number(0, 1));
    CALL(orr_shader_set_vec2, USE(orr_shader, SHADER), text("shift"), stretch());
    CALL(orr_shader_set_color, USE(orr_shader, SHADER), text("tint"), color());
    CALL(orr_sprite_set_shader, NODE_OF(SPRITE), MAYBE(orr_shader, SHADER));
    CALL(orr_node_set_mask_rect, node(), rectangle());
    CALL(orr_node_set_mask_sprite, node(), NODE_OF(SPRITE));
    CALL(orr_node_clear_mask, node());
    CALL(orr_node_set_filter, node(),
         MAYBE_DESC(orr_filter_desc, amount(2), MAYBE(orr_shader, SHADER), amount(4)));
    CALL(orr_node_render, node(), USE(orr_image, IMAGE),
         MAYBE_DESC(orr_render_desc, rectangle(), color(), flag()));
}

void list_app_calls(void) {
    list_lives();
    list_apps();
    list_input();
    list_sounds();
    list_effects();
}
