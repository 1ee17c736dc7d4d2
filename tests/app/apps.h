// What the app's tests share.
#ifndef TESTS_APP_APPS_H
#define TESTS_APP_APPS_H

#include "support/picture.h"

enum { RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF };

/// An app of 800 by 600 with no graphics, destroyed after the test.
orr_app *plain_app(void);

/// An opaque rectangle of one colour, 0xRRGGBB.
orr_node add_box(orr_node parent, orr_rect rect, uint32_t rgb);

/// Calls `orr_run` with the flags that follow, and gives its exit status.
#define RUN(desc, ...) run_with(desc, (const char *[]){"game", __VA_ARGS__, NULL})

int run_with(const orr_app_desc *desc, const char **words);

/// Runs `body` in a copy of this process, and gives its id. The copy exits with what it returns.
int start_child(int (*body)(void));

/// The child's exit status, or minus the signal that killed it.
int wait_for_child(int child);

/// Makes this process's writes fail past `size` bytes of any file, as on a full disk; -1 lifts
/// that.
void limit_file_size(long size);

/// What the engine's own check of the processor would answer now. It is not in the test that
/// changes that answer, because clang cannot compile the two in one file.
bool has_avx2(void);

#endif
