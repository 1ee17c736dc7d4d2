// The names of keys. Saves hold them, so they never change.
#include "core/check.h"
#include "core/memory.h"

#include <orrery/input.h>
#include <string.h>

// Laid out as `orr_key` is.
static const char *const names[] = {
    // clang-format off
    "None",
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Left", "Right", "Up", "Down",
    "Space", "Enter", "Escape", "Tab", "Backspace",
    "Insert", "Delete", "Home", "End", "Page Up", "Page Down",
    "Minus", "Equal", "Left Bracket", "Right Bracket", "Backslash",
    "Semicolon", "Apostrophe", "Grave", "Comma", "Period",
    "Slash", "Caps Lock", "Pause",
    "Left Shift", "Left Control", "Left Alt", "Left Super",
    "Right Shift", "Right Control", "Right Alt", "Right Super",
    "Keypad 0", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5",
    "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad Decimal", "Keypad Divide",
    "Keypad Multiply", "Keypad Subtract", "Keypad Add", "Keypad Enter",
    "Mouse Left", "Mouse Right", "Mouse Middle",
    "Pad A", "Pad B", "Pad X", "Pad Y", "Left Bumper", "Right Bumper",
    "Pad Back", "Pad Start", "Pad Guide", "Left Thumb", "Right Thumb",
    "Pad Up", "Pad Right", "Pad Down", "Pad Left",
    "Left Trigger", "Right Trigger",
    "Left Stick Left", "Left Stick Right", "Left Stick Up", "Left Stick Down",
    "Right Stick Left", "Right Stick Right", "Right Stick Up", "Right Stick Down",
    // clang-format on
};

_Static_assert(ORR_COUNT_OF(names) == ORR_KEY_COUNT, "every key has a name");

const char *orr_key_name(orr_key key) {
    return ORR_CHECK_RANGE(key, 0, ORR_KEY_COUNT - 1) ? names[key] : "";
}

orr_key orr_key_from_name(const char *name) {
    if (!ORR_CHECK_POINTER(name)) return ORR_KEY_NONE;
    for (int key = 0; key < ORR_KEY_COUNT; key++) {
        if (strcmp(names[key], name) == 0) return (orr_key)key;
    }
    return ORR_KEY_NONE;
}
