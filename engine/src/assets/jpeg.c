#include "assets/jpeg.h"

#include <orrery/error.h>

enum {
    MARK = 0xFF,
    HUFFMAN_TABLES = 0xC4,
    FIRST_ARITHMETIC_FRAME = 0xC9,
    LAST_ARITHMETIC_FRAME = 0xCF,
    FIRST_RESTART = 0xD0,
    START_OF_IMAGE = 0xD8,
    END_OF_IMAGE = 0xD9,
};

/// stb 2.27 writes past its tables when one claims more than 256 codes.
static bool tables_fit(const uint8_t *bytes, size_t size) {
    enum { HEADER = 17, MOST_CODES = 256 };
    while (size >= HEADER) {
        size_t codes = 0;
        for (int length = 1; length < HEADER; length++) codes += bytes[length];
        if (codes > MOST_CODES || codes > size - HEADER) return false;
        bytes += HEADER + codes;
        size -= HEADER + codes;
    }
    return size == 0;
}

bool orr__jpeg_check(const char *name, const uint8_t *bytes, size_t size) {
    size_t at = 0;
    while (at < size && bytes[at] == MARK) at++;
    if (at == 0 || at == size || bytes[at] != START_OF_IMAGE) return true;

    while (at + 1 < size) {
        if (bytes[at++] != MARK) continue;
        uint8_t type = bytes[at];
        if (type == END_OF_IMAGE) return true;
        bool bare = type == 0 || type == MARK || (type >= FIRST_RESTART && type <= START_OF_IMAGE);
        if (bare) continue;
        if (type >= FIRST_ARITHMETIC_FRAME && type <= LAST_ARITHMETIC_FRAME) {
            return orr_error_report("%s: this JPEG uses arithmetic coding, which is not supported; "
                                    "save it as a baseline or progressive one",
                                    name);
        }
        size_t length = size - at > 2 ? (size_t)bytes[at + 1] << 8 | bytes[at + 2] : size;
        if (length >= size - at) break;
        if (length < 2 || (type == HUFFMAN_TABLES && !tables_fit(bytes + at + 3, length - 2))) {
            return orr_error_report("%s: the image is damaged: bad segment at byte %zu", name, at);
        }
        at += 1 + length;
    }
    return orr_error_report("%s: the image is cut off", name);
}
