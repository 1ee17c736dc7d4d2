#include "core/vacancies.h"

#include <string.h>

bool orr__vacancies_reserve(orr__vacancies *vacancies, uint32_t end) {
    uint32_t words = end / 64 + 1;
    if (!ORR_RESERVE(vacancies->words, words) || !ORR_RESERVE(vacancies->any, words)) return false;
    for (uint32_t *count = &vacancies->words.count; *count < words; ++*count)
        vacancies->words.items[*count] = vacancies->any.items[*count] = 0;
    return true;
}

uint32_t orr__vacancies_take(orr__vacancies *vacancies, uint32_t least) {
    uint64_t *words = vacancies->words.items;
    uint8_t *any = vacancies->any.items;
    uint32_t word = least / 64;
    uint32_t bit = least % 64;
    if (!vacancies->count || word >= vacancies->words.count) return 0;
    if (!(words[word] >> bit)) {
        const uint8_t *next = memchr(any + word + 1, true, vacancies->words.count - word - 1);
        if (!next) return 0;
        word = (uint32_t)(next - any);
        bit = 0;
    }
    while (!(uint8_t)(words[word] >> bit)) bit += 8;
    while (!(words[word] >> bit & 1)) bit++;
    words[word] ^= (uint64_t)1 << bit;
    any[word] = words[word] != 0;
    vacancies->count--;
    return word * 64 + bit;
}

void orr__vacancies_destroy(orr__vacancies *vacancies) {
    orr__free(vacancies->words.items);
    orr__free(vacancies->any.items);
}
