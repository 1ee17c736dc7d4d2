#include "app/flags.h"

#include <orrery/error.h>
#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 24 };

size_t orr__flag_count(const orr_flag *flags) {
    size_t count = 0;
    while (flags && flags[count].name) count++;
    return count;
}

static bool spells(const char *word, const char *start, size_t length) {
    return strlen(word) == length && memcmp(word, start, length) == 0;
}

const orr_flag *orr__flag_find(const orr_flag *flags, const char *name, size_t length) {
    for (int i = 0; flags && flags[i].name; i++) {
        if (spells(flags[i].name, name, length)) return &flags[i];
    }
    return NULL;
}

bool orr__flag_allows(const orr_flag *flag, const char *value) {
    if (!flag->value) return value[0] == '\0';
    if (!strchr(flag->value, '|')) return true;
    for (const char *word = flag->value;; word++) {
        size_t length = strcspn(word, "|");
        if (spells(value, word, length)) return true;
        word += length;
        if (*word == '\0') return false;
    }
}

/// Reads the flag at `argv[*at]`, and leaves `*at` on the last word that it used.
static bool read_flag(int argc, char **argv, int *at, orr__flag_set standard, orr__flag_set own) {
    const char *word = argv[*at];
    const char *name = strncmp(word, "--", 2) == 0 ? word + 2 : "";
    size_t length = strcspn(name, "=");
    orr__flag_set set = orr__flag_find(standard.flags, name, length) ? standard : own;
    const orr_flag *flag = orr__flag_find(set.flags, name, length);
    if (!flag) return orr_error_report("%s is not a flag; --help lists them", word);

    const char *value = "";
    if (name[length] == '=') {
        value = name + length + 1;
    } else if (flag->value) {
        if (*at + 1 == argc || strncmp(argv[*at + 1], "--", 2) == 0) {
            return orr_error_report("--%s needs a value: %s", flag->name, flag->value);
        }
        value = argv[++*at];
    }
    if (!orr__flag_allows(flag, value)) {
        return orr_error_report("--%s takes %s, not \"%s\"", flag->name,
                                flag->value ? flag->value : "no value", value);
    }
    set.values[flag - set.flags] = value;
    return true;
}

bool orr__flags_read(int argc, char **argv, orr__flag_set standard, orr__flag_set own) {
    for (const orr_flag *flag = own.flags; flag && flag->name; flag++) {
        if (!orr__flag_find(standard.flags, flag->name, strlen(flag->name))) continue;
        return orr_error_report("orr_app_desc: --%s is one of the standard flags", flag->name);
    }
    for (int at = 1; argv && at < argc; at++) {
        if (!read_flag(argc, argv, &at, standard, own)) return false;
    }
    return true;
}

void orr__flags_print(const orr_flag *flags) {
    for (const orr_flag *flag = flags; flag && flag->name; flag++) {
        int width = printf("  --%s %s", flag->name, flag->value ? flag->value : "");
        if (width >= HELP_COLUMN) {
            printf("\n");
            width = 0;
        }
        printf("%*s%s\n", HELP_COLUMN - width, "", flag->help ? flag->help : "");
    }
}
