// Named actions: several keys that count as one.
#include "app/app.h"

#include <string.h>

static bool any_held(const orr__input *input, const orr_binding *binding) {
    for (size_t i = 0; i < ORR_COUNT_OF(binding->keys); i++) {
        if (orr__input_key(input, binding->keys[i], binding->player).held) return true;
    }
    return false;
}

void orr__actions_update(orr__input *input) {
    for (uint32_t i = 0; i < input->actions.count; i++) {
        orr__action *action = &input->actions.items[i];
        orr__switch_set(&action->state, any_held(input, &action->binding));
    }
}

static orr__action *find(const orr__input *input, const char *name) {
    for (uint32_t i = 0; i < input->actions.count; i++) {
        if (strcmp(input->actions.items[i].name, name) == 0) return &input->actions.items[i];
    }
    return NULL;
}

/// An action that was never bound is reported, and acts as one with no keys.
static orr__action resolve(const orr_app *app, const char *name, const char *caller) {
    if (!orr__check_pointer(app, caller, "app") || !orr__check_pointer(name, caller, "action")) {
        return (orr__action){0};
    }
    const orr__action *action = find(&app->input, name);
    if (action) return *action;
    orr_error_report("%s: no action is called \"%s\"; see orr_action_bind", caller, name);
    return (orr__action){0};
}

void orr_action_bind(orr_app *app, const char *action, const orr_binding *binding) {
    if (!ORR_CHECK_POINTER(app) || !ORR_CHECK_POINTER(action) || !ORR_CHECK_POINTER(binding))
        return;
    if (!ORR_CHECK_RANGE(binding->player, 0, ORR_MAX_PADS)) return;
    for (size_t i = 0; i < ORR_COUNT_OF(binding->keys); i++) {
        if (!orr__check_range((int)binding->keys[i], 0, ORR_KEY_COUNT - 1, __func__, "a key"))
            return;
    }

    orr__input *input = &app->input;
    orr__action *bound = find(input, action);
    if (!bound) {
        if (!ORR_RESERVE(input->actions, input->actions.count + 1)) return;
        char *name = orr__copy_string(action);
        if (!name) return;
        bound = &input->actions.items[input->actions.count++];
        *bound = (orr__action){.name = name};
    }
    // No edge is made: the key that a player has just chosen must not also fire the action.
    bound->binding = *binding;
    bound->state.held = any_held(input, binding);
    bound->state.waiting = 0;
}

orr_binding orr_action_binding(const orr_app *app, const char *action) {
    return resolve(app, action, __func__).binding;
}

bool orr_action_held(const orr_app *app, const char *action) {
    return resolve(app, action, __func__).state.held;
}

bool orr_action_pressed(const orr_app *app, const char *action) {
    return resolve(app, action, __func__).state.pressed;
}

bool orr_action_repeated(const orr_app *app, const char *action) {
    return resolve(app, action, __func__).state.repeated;
}

bool orr_action_released(const orr_app *app, const char *action) {
    return resolve(app, action, __func__).state.released;
}

static float value_of(const orr_app *app, const char *action, const char *caller) {
    orr_binding binding = resolve(app, action, caller).binding;
    float deepest = 0;
    for (size_t i = 0; i < ORR_COUNT_OF(binding.keys); i++) {
        if (binding.keys[i] == ORR_KEY_NONE) continue;
        deepest = orr__max(deepest, orr__input_depth(&app->input, binding.keys[i], binding.player));
    }
    return deepest;
}

float orr_action_value(const orr_app *app, const char *action) {
    return value_of(app, action, __func__);
}

float orr_action_axis(const orr_app *app, const char *negative, const char *positive) {
    return value_of(app, positive, __func__) - value_of(app, negative, __func__);
}
