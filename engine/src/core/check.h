// Checks of a caller's arguments. Each reports in the name of the public function `caller`.
#ifndef ORR_CORE_CHECK_H
#define ORR_CORE_CHECK_H

#include <math.h>
#include <orrery/error.h>
#include <orrery/math.h>
#include <string.h>

/// A message names a descriptor's field as the caller wrote it.
static inline const char *orr__field(const char *what) {
    return strncmp(what, "desc->", 6) == 0 ? what + 6 : what;
}

static inline bool orr__vec2_is_finite(orr_vec2 v) {
    return isfinite(v.x) && isfinite(v.y);
}

static inline bool orr__check_float(float value, const char *caller, const char *what) {
    if (isfinite(value)) return true;
    orr_error_report("%s: %s is not finite", caller, orr__field(what));
    return false;
}

/// A finite number that is not negative: a length, a duration or a rate.
static inline bool orr__check_amount(float value, const char *caller, const char *what) {
    if (!orr__check_float(value, caller, what)) return false;
    if (value >= 0) return true;
    orr_error_report("%s: %s is negative", caller, orr__field(what));
    return false;
}

static inline bool orr__check_vec2(orr_vec2 v, const char *caller, const char *what) {
    return orr__check_float(v.x, caller, what) && orr__check_float(v.y, caller, what);
}

static inline bool orr__check_rect(orr_rect r, const char *caller, const char *what) {
    return orr__check_vec2((orr_vec2){r.x, r.y}, caller, what) &&
           orr__check_vec2((orr_vec2){r.width, r.height}, caller, what);
}

static inline bool orr__check_pointer(const void *pointer, const char *caller, const char *what) {
    if (pointer) return true;
    orr_error_report("%s: %s is NULL", caller, orr__field(what));
    return false;
}

static inline bool orr__check_range(int value, int least, int most, const char *caller,
                                    const char *what) {
    if (value >= least && value <= most) return true;
    orr_error_report("%s: %s is %d, outside %d to %d", caller, orr__field(what), value, least,
                     most);
    return false;
}

/// For a call that takes `count` nodes and as many values.
static inline bool orr__check_arrays(const void *nodes, const void *values, int count,
                                     const char *caller) {
    return orr__check_range(count, 0, INT32_MAX, caller, "count") && count > 0 &&
           orr__check_pointer(nodes, caller, "nodes") &&
           orr__check_pointer(values, caller, "the array of values");
}

/// For a call that lists at most `capacity` results. With none, the list may be NULL.
static inline bool orr__check_list(const void *list, int capacity, const char *caller) {
    return orr__check_range(capacity, 0, INT32_MAX, caller, "capacity") &&
           (capacity == 0 || orr__check_pointer(list, caller, "the array of results"));
}

// The same checks, for use in the public function itself.
#define ORR_CHECK_FLOAT(value) orr__check_float(value, __func__, #value)
#define ORR_CHECK_AMOUNT(value) orr__check_amount(value, __func__, #value)
#define ORR_CHECK_VEC2(value) orr__check_vec2(value, __func__, #value)
#define ORR_CHECK_RECT(value) orr__check_rect(value, __func__, #value)
#define ORR_CHECK_POINTER(value) orr__check_pointer(value, __func__, #value)
#define ORR_CHECK_RANGE(value, least, most)                                                        \
    orr__check_range((int)(value), least, most, __func__, #value)

#endif
