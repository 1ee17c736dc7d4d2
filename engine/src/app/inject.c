// Input that a test or an autopilot makes up. It joins the same queue as a device's.
#include "app/app.h"

#include <string.h>

void orr_key_inject(orr_app *app, orr_key key, bool down) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_RANGE(key, 1, ORR_KEY_COUNT - 1)) return;
    orr__input_feed(app, (orr__event){ORR_EVENT_KEY, .key = (uint16_t)key, .value.x = down});
}

void orr_pad_inject(orr_app *app, int pad, orr_key key, float value) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_RANGE(pad, 0, ORR_MAX_PADS - 1)) return;
    if (!ORR_CHECK_RANGE(key, ORR_PAD_A, ORR_KEY_COUNT - 1) || !ORR_CHECK_FLOAT(value)) return;
    orr_vec2 depth = {orr_clamp(value, 0, 1), 0};
    orr__input_feed(app, (orr__event){ORR_EVENT_KEY, (uint8_t)pad, (uint16_t)key, depth});
}

void orr_pad_inject_connected(orr_app *app, int pad, bool connected) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_RANGE(pad, 0, ORR_MAX_PADS - 1)) return;
    orr__input_feed(app, (orr__event){ORR_EVENT_PAD, (uint8_t)pad, .value.x = connected});
}

void orr_pointer_inject(orr_app *app, orr_vec2 global_point) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_VEC2(global_point)) return;
    orr__input_feed(app, (orr__event){ORR_EVENT_POINTER, .value = global_point});
}

void orr_pointer_inject_wheel(orr_app *app, orr_vec2 notches) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_VEC2(notches)) return;
    orr__input_feed(app, (orr__event){ORR_EVENT_WHEEL, .value = notches});
}

void orr_key_inject_text(orr_app *app, const char *text) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_POINTER(text)) return;
    if (!ORR_RESERVE(app->input.queue, app->input.queue.count + strlen(text))) return;
    for (; *text; text++) orr__input_feed(app, (orr__event){ORR_EVENT_TEXT, .key = (uint8_t)*text});
}
