// Fixed ticks, and the turn of the loop that runs them.
#include "app/inspector.h"
#include "app/replay.h"
#include "app/window.h"

/// After a stall, the game loses the time beyond this many ticks instead of racing through it.
enum { MOST_CATCH_UP = 6 };

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

/// In ticks. Times that add up to a whole tick must not miss it by a rounding error.
static const double slack = 1e-6;

static void run_tick(orr_app *app) {
    if (app->replay && app->ticks == app->replay->ticks) return;
    orr__app_update_view(app);
    orr__input_take(app);
    orr__recording_begin_tick(app);

    orr__scene_begin_tick(app->scene);
    orr__pointer_dispatch(app);
    if (app->desc.tick) app->desc.tick(app, ORR_TICK);
    orr__scene_finish_tick(app->scene, ORR_TICK);
    if (++app->ticks == app->tick_limit) app->quitting = true;

    if (app->save.changed) orr__save_flush(&app->save);
    orr__recording_finish_tick(app);
    if (app->replay) orr__replay_continue(app);
}

void orr_app_tick(orr_app *app) {
    if (!orr__app_check_idle(app, __func__)) return;
    run_tick(app);
    app->frame_time += 1.0 / ORR_TICKS_PER_SECOND;
    app->blend = 1;
}

void orr_app_advance(orr_app *app, double seconds) {
    if (!orr__app_check_idle(app, __func__)) return;
    if (!(seconds >= 0 && seconds <= SECONDS_PER_DAY)) {
        orr_error_report("%s: seconds must be from 0 to %d", __func__, SECONDS_PER_DAY);
        return;
    }
    app->frame_time += seconds;
    app->due += seconds * ORR_TICKS_PER_SECOND;
    while (app->due >= 1 - slack && !app->quitting) {
        app->due -= 1;
        run_tick(app);
    }
    app->blend = app->quitting ? 1 : orr_clamp((float)app->due, 0, 1);
}

bool orr_app_frame(orr_app *app) {
    if (!orr__app_check_idle(app, __func__) || app->quitting) return false;
    double passed = app->window ? orr__window_poll(app) : 1.0 / ORR_TICKS_PER_SECOND;
    if (orr__inspector_begin_frame(app, passed)) {
        app->blend = 1;
    } else if (app->window) {
        orr_app_advance(app, fmin(passed, (double)MOST_CATCH_UP / ORR_TICKS_PER_SECOND));
    } else {
        orr_app_tick(app);
    }
    orr_app_draw(app);
    orr__inspector_end_frame(app);
    if (app->window) orr__window_show(app);
    return !app->quitting;
}

int64_t orr_app_ticks(const orr_app *app) {
    return ORR_CHECK_POINTER(app) ? app->ticks : 0;
}

void orr_app_quit(orr_app *app) {
    if (ORR_CHECK_POINTER(app)) app->quitting = true;
}

void orr_app_fail(orr_app *app) {
    if (ORR_CHECK_POINTER(app)) app->quitting = app->failed = true;
}
