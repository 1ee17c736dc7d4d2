#include <orrery/error.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_SIZE = 2048 };

static _Thread_local struct {
    char message[MESSAGE_SIZE];
    orr_error_fn *handler;
    void *user;
} errors;

const char *orr_error_last(void) {
    return errors.message;
}

void orr_error_clear(void) {
    errors.message[0] = '\0';
}

void orr_error_set_handler(orr_error_fn *handler, void *user) {
    errors.handler = handler;
    errors.user = user;
}

bool orr_error_report(const char *format, ...) {
    // Formatted aside, because an argument may be the last error itself.
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format ? format : "unknown error", arguments);
    va_end(arguments);

    bool repeated = strcmp(message, errors.message) == 0;
    memcpy(errors.message, message, strlen(message) + 1);
    if (errors.handler) {
        errors.handler(errors.message, errors.user);
    } else if (!repeated) {
        fprintf(stderr, "orrery: %s\n", message);
    }
    return false;
}
