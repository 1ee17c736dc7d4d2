// Vacancies: the numbers that are free to be used again, found in rising order.
#ifndef ORR_CORE_VACANCIES_H
#define ORR_CORE_VACANCIES_H

#include "core/memory.h"

/// A zeroed one is empty. Zero is never vacant.
typedef struct orr__vacancies {
    ORR_ARRAY(uint64_t) words; ///< A bit for each number.
    ORR_ARRAY(uint8_t) any;    ///< For each word, whether it has one set.
    uint32_t count;
} orr__vacancies;

/// Allows for the numbers below `end`.
bool orr__vacancies_reserve(orr__vacancies *vacancies, uint32_t end);

static inline void orr__vacancies_add(orr__vacancies *vacancies, uint32_t number) {
    vacancies->words.items[number / 64] |= (uint64_t)1 << number % 64;
    vacancies->any.items[number / 64] = true;
    vacancies->count++;
}

/// Takes the first from `least` on; zero if there is none.
uint32_t orr__vacancies_take(orr__vacancies *vacancies, uint32_t least);

/// Empties it, and allows for no numbers.
static inline void orr__vacancies_clear(orr__vacancies *vacancies) {
    vacancies->words.count = vacancies->count = 0;
}

void orr__vacancies_destroy(orr__vacancies *vacancies);

#endif
