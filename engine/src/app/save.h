// The save: its values in memory, and the file behind them.
#ifndef ORR_APP_SAVE_H
#define ORR_APP_SAVE_H

#include "app/bytes.h"
#include "core/table.h"

#include <orrery/app.h>
#include <orrery/save.h>

typedef struct orr__save_entry {
    char *key;
    char *string; ///< NULL for a number.
    double number;
} orr__save_entry;

/// A zeroed one is empty, and is kept in memory alone.
typedef struct orr__save {
    ORR_ARRAY(orr__save_entry) entries;
    orr__table index;
    size_t size; ///< Of the entries, once encoded.

    bool kept;                 ///< It is meant to reach a file.
    char *path;                ///< NULL if it never can.
    bool changed;              ///< Since the last attempt to write.
    bool unwritten;            ///< Since the last attempt that succeeded.
    orr__writer known;         ///< The values as of the latest reading or writing, as a block.
    orr__writer draft, merged; ///< Kept for their memory.
} orr__save;

/// Reads the save that a descriptor names. Trouble is reported, and leaves the save empty.
void orr__save_open(orr__save *save, const orr_app_desc *desc);

/// Writes the file if it is behind.
bool orr__save_flush(orr__save *save);

/// Frees the values, and leaves an empty save with the same file.
void orr__save_clear(orr__save *save);

void orr__save_destroy(orr__save *save);

/// Makes in `save` the changes that lead from `before` to `after`.
bool orr__save_apply(orr__save *save, const orr__save *before, const orr__save *after);

void orr__save_encode(const orr__save *save, orr__writer *writer);

/// Fills an empty save from all that is left in `reader`. Damage is the caller's to report.
orr__verdict orr__save_decode(orr__save *save, orr__reader *reader);

#endif
