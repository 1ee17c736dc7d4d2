#include "harness/table.h"

#include <stdarg.h>
#include <stdio.h>

void table_begin(table *out, const char *title, const int *widths, const char *const *headings) {
    out->widths = widths;
    printf(out->markdown ? "\n### %s\n\n" : "\n%s\n", title);
    for (int i = 0; widths[i]; i++) table_cell(out, "%s", headings[i]);
    for (int i = 0; out->markdown && widths[i]; i++)
        table_cell(out, "%s", widths[i] < 0 ? "---" : "---:");
}

void table_cell(table *out, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    int width = out->widths[out->column++];
    if (out->markdown) {
        printf("| %s ", text);
    } else {
        printf("  %*s", width, text);
    }
    if (out->widths[out->column]) return;
    puts(out->markdown ? "|" : "");
    fflush(stdout);
    out->column = 0;
}

void table_name(table *out, const char *name) {
    table_cell(out, out->markdown ? "`%s`" : "%s", name);
}

/// About three significant digits, without an exponent.
static int decimals(double value) {
    return (value < 100) + (value < 10) + (value < 1) + (value < 0.01);
}

void table_timing(table *out, timing time) {
    if (time.p99 > 0) {
        table_cell(out, "%.*f (%.*f)", decimals(time.median), time.median, decimals(time.p99),
                   time.p99);
    } else {
        table_cell(out, "-");
    }
}
