// Prints a table row by row, as results come in: aligned for a terminal, or as Markdown.
#ifndef BENCH_HARNESS_TABLE_H
#define BENCH_HARNESS_TABLE_H

#include "harness/bench.h"

typedef struct table {
    bool markdown;
    const int *widths; ///< Of each column; negative aligns left, and zero ends the list.
    int column;
} table;

/// Prints a title, and the row of headings.
void table_begin(table *out, const char *title, const int *widths, const char *const *headings);

/// Prints the next cell. The last of a row ends it.
void table_cell(table *out, const char *format, ...) ORR_PRINTF(2, 3);

/// Prints a cell with a name that can be given on the command line.
void table_name(table *out, const char *name);

/// Prints a cell with a median, and the 99th percentile in brackets.
void table_timing(table *out, timing time);

#endif
