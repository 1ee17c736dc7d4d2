// Where the app calls the inspector. In an app or a build without one, these do nothing.
#ifndef ORR_APP_INSPECTOR_H
#define ORR_APP_INSPECTOR_H

#include "app/app.h"

#if ORR_WITH_INSPECTOR

/// Gives the app its inspector, closed, unless it has no graphics or wants none.
bool orr__inspector_attach(orr_app *app);

/// Whether the event was for the inspector, and so is not for the game.
bool orr__inspector_take(orr_app *app, orr__event event);

/// Starts a turn of the loop, `seconds` after the last, and reloads files that have changed.
/// Gives true while the game is paused: any single steps have been run, and no more ticks are due.
bool orr__inspector_begin_frame(orr_app *app, double seconds);

/// Brings what it shows up to date, before a picture.
void orr__inspector_refresh(orr_app *app);

/// Takes note that the picture is drawn.
void orr__inspector_end_frame(orr_app *app);

/// Leaves it out of pictures until the next refresh.
void orr__inspector_conceal(orr_app *app);

#else

#define orr__inspector_attach(app) true
#define orr__inspector_take(app, event) false
#define orr__inspector_begin_frame(app, seconds) false
#define orr__inspector_refresh(app) ((void)0)
#define orr__inspector_end_frame(app) ((void)0)
#define orr__inspector_conceal(app) ((void)0)

#endif

#endif
