// Finds the damage in sound files that would otherwise play as a gap or an early end.
#include "audio/sound_file.h"

#include <orrery/error.h>
#include <string.h>

enum {
    OGG_FLAGS = 5,
    OGG_LAST_PAGE = 4,
    OGG_CHECKSUM = 22,
    OGG_SEGMENT_COUNT = 26,
    OGG_HEADER = 27,
    OGG_POLYNOMIAL = 0x04C11DB7,
    ID3_HEADER = 10,
    MP3_COUNT_WITHIN = 40,
    WAV_HEADER = 12,
    WAV_CHUNK_HEADER = 8,
    WAV_UNKNOWN_LENGTH = 0x7FFF0000, ///< Programs that write to a pipe put this or more.
};

static uint32_t little_endian(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static void fill_checksum_table(uint32_t table[256]) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t sum = byte << 24;
        for (int bit = 0; bit < 8; bit++) sum = sum << 1 ^ (sum >> 31 ? OGG_POLYNOMIAL : 0);
        table[byte] = sum;
    }
}

// The checksum's own four bytes count as zeros.
static uint32_t page_checksum(const uint32_t table[256], const uint8_t *page, size_t size) {
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        uint32_t byte = i - OGG_CHECKSUM < 4 ? 0 : page[i];
        sum = sum << 8 ^ table[sum >> 24 ^ byte];
    }
    return sum;
}

// Zero if the page does not end within `room`.
static size_t page_size(const uint8_t *page, size_t room) {
    if (room < OGG_HEADER) return 0;
    size_t segments = page[OGG_SEGMENT_COUNT];
    size_t size = OGG_HEADER + segments;
    for (size_t i = 0; i < segments && size <= room; i++) size += page[OGG_HEADER + i];
    return size <= room ? size : 0;
}

// A file that ends with a whole page passes, as not every encoder marks its last.
static bool check_ogg(const uint8_t *bytes, size_t size, const char *path) {
    uint32_t table[256];
    fill_checksum_table(table);
    for (size_t at = 0; at < size;) {
        const uint8_t *page = bytes + at;
        size_t length = page_size(page, size - at);
        if (length == 0)
            return orr_error_report("%s: cut short in the Ogg page at byte %zu", path, at);
        if (page_checksum(table, page, length) != little_endian(page + OGG_CHECKSUM))
            return orr_error_report("%s: the Ogg page at byte %zu fails its checksum", path, at);
        if (page[OGG_FLAGS] & OGG_LAST_PAGE) break;
        at += length;
    }
    return true;
}

static bool check_wav(const uint8_t *bytes, size_t size, const char *path) {
    for (uint64_t at = WAV_HEADER; at + WAV_CHUNK_HEADER <= size;) {
        uint32_t length = little_endian(bytes + at + 4);
        size_t room = size - (size_t)at - WAV_CHUNK_HEADER;
        if (!memcmp(bytes + at, "data", 4))
            return length <= room || length >= WAV_UNKNOWN_LENGTH ||
                   orr_error_report("%s: cut short: its data chunk has %zu of %lu bytes", path,
                                    room, (unsigned long)length);
        at += WAV_CHUNK_HEADER + (uint64_t)length + length % 2;
    }
    return true;
}

bool orr__check_sound_container(orr_file file, const char *path) {
    const uint8_t *bytes = (const uint8_t *)file.bytes;
    if (file.size < 4) return true;
    if (!memcmp(bytes, "OggS", 4)) return check_ogg(bytes, file.size, path);
    return memcmp(bytes, "RIFF", 4) != 0 || check_wav(bytes, file.size, path);
}

bool orr__mp3_states_length(orr_file file) {
    const uint8_t *bytes = (const uint8_t *)file.bytes;
    size_t frame = 0;
    if (file.size >= ID3_HEADER && !memcmp(bytes, "ID3", 3)) {
        for (int i = ID3_HEADER - 4; i < ID3_HEADER; i++) frame = frame << 7 | (bytes[i] & 0x7Fu);
        frame += ID3_HEADER;
    }
    for (size_t at = frame; at < frame + MP3_COUNT_WITHIN && at + 4 <= file.size; at++)
        if (!memcmp(bytes + at, "Xing", 4) || !memcmp(bytes + at, "Info", 4)) return true;
    return false;
}
