// Finds the damage in sound files that would otherwise play as a gap or an early end.
#include "audio/sound_file.h"

#include "core/endian.h"
#include "core/memory.h"

#include <orrery/error.h>
#include <string.h>

enum {
    OGG_FLAGS = 5,
    OGG_LAST_PAGE = 4,
    OGG_STREAM = 14,
    OGG_SEQUENCE = 18,
    OGG_CHECKSUM = 22,
    OGG_SEGMENT_COUNT = 26,
    OGG_HEADER = 27,
    FLAC_BLOCK_HEADER = 4,
    FLAC_LAST_BLOCK = 0x80,
    ID3_HEADER = 10,
    MP3_HEADER = 4,
    MP3_COUNT_WITHIN = 40,
    WAV_HEADER = 12,
    WAV_CHUNK_HEADER = 8,
    WAV_UNKNOWN_LENGTH = 0x7FFF0000, ///< Programs that write to a pipe put this or more.
};

#define OGG_POLYNOMIAL 0x04C11DB7u
#define FLAC_POLYNOMIAL 0x80050000u // of 16 bits, in the high half

static void fill_checksum_table(uint32_t table[256], uint32_t polynomial) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t sum = byte << 24;
        for (int bit = 0; bit < 8; bit++) sum = sum << 1 ^ (sum >> 31 ? polynomial : 0);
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

// Only the first stream is played, so only its pages are counted.
static bool check_ogg(const uint8_t *bytes, size_t size, const char *path) {
    uint32_t table[256];
    fill_checksum_table(table, OGG_POLYNOMIAL);
    uint32_t expected = 0;
    for (size_t at = 0, length;; at += length) {
        const uint8_t *page = bytes + at;
        length = page_size(page, size - at);
        if (length == 0)
            return orr_error_report("%s: cut short in the Ogg page at byte %zu", path, at);
        if (page_checksum(table, page, length) != orr__little_endian(page + OGG_CHECKSUM))
            return orr_error_report("%s: the Ogg page at byte %zu fails its checksum", path, at);
        if (memcmp(page + OGG_STREAM, bytes + OGG_STREAM, 4) != 0) continue;
        if (at > 0 && orr__little_endian(page + OGG_SEQUENCE) != expected)
            return orr_error_report("%s: an Ogg page is missing at byte %zu", path, at);
        if (page[OGG_FLAGS] & OGG_LAST_PAGE) return true;
        expected = orr__little_endian(page + OGG_SEQUENCE) + 1;
    }
}

static size_t after_id3_tags(const uint8_t *bytes, size_t size) {
    size_t at = 0;
    while (size - at >= ID3_HEADER && !memcmp(bytes + at, "ID3", 3)) {
        size_t length = 0;
        for (size_t i = ID3_HEADER - 4; i < ID3_HEADER; i++)
            length = length << 7 | (bytes[at + i] & 0x7Fu);
        at = ORR_MIN(at + ID3_HEADER + length, size);
    }
    return at;
}

// Each frame ends with its checksum, which brings a running one back to zero. So the frames need
// not be found: the sum is zero after the last, where the file ends or a tagger's block starts.
static bool check_flac(const uint8_t *bytes, size_t size, size_t at, const char *path) {
    for (bool last = false; !last && at + FLAC_BLOCK_HEADER <= size;) {
        const uint8_t *block = bytes + at;
        last = block[0] & FLAC_LAST_BLOCK;
        at += FLAC_BLOCK_HEADER + ((size_t)block[1] << 16 | (size_t)block[2] << 8 | block[3]);
    }
    uint32_t table[256];
    fill_checksum_table(table, FLAC_POLYNOMIAL);
    uint32_t sum = 0;
    for (; at < size; at++) {
        const uint8_t *rest = bytes + at;
        if (sum == 0 && size - at >= 3 &&
            (!memcmp(rest, "TAG", 3) || !memcmp(rest, "APE", 3) || !memcmp(rest, "ID3", 3)))
            break;
        sum = sum << 8 ^ table[sum >> 24 ^ *rest];
    }
    return sum == 0 ||
           orr_error_report("%s: damaged or cut short: a FLAC frame fails its checksum", path);
}

// Zero if no layer III frame with a stated bit rate starts here.
static size_t mp3_frame_size(const uint8_t *bytes, size_t size, size_t at) {
    static const uint16_t kilobits[2][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}};
    static const uint16_t rates[4][4] = {
        {11025, 12000, 8000}, {0}, {22050, 24000, 16000}, {44100, 48000, 32000}};
    if (at + MP3_HEADER > size) return 0;
    const uint8_t *header = bytes + at;
    if (header[0] != 0xFF || (header[1] & 0xE6) != 0xE2) return 0;
    int version = header[1] >> 3 & 3;
    size_t rate = rates[version][header[2] >> 2 & 3];
    size_t bits = kilobits[version == 3][header[2] >> 4] * (size_t)1000;
    return rate && bits ? (version == 3 ? 144 : 72) * bits / rate + (header[2] >> 1 & 1) : 0;
}

// Anything may follow the frames, as taggers put all sorts there, but more frames may not.
static bool check_mp3(const uint8_t *bytes, size_t size, size_t at, const char *path) {
    enum { NO_ACCIDENT = 3 };
    for (size_t length; (length = mp3_frame_size(bytes, size, at)); at += length) {
        if (length > size - at)
            return orr_error_report("%s: cut short in the MP3 frame at byte %zu", path, at);
    }
    for (size_t later = at; later < size; later++) {
        int found = 0;
        for (size_t next = later, length; (length = mp3_frame_size(bytes, size, next));) {
            if (++found == NO_ACCIDENT)
                return orr_error_report("%s: damaged: bytes %zu to %zu are no MP3 frame", path, at,
                                        later - 1);
            next += length;
        }
    }
    return true;
}

static bool check_wav(const uint8_t *bytes, size_t size, const char *path) {
    for (uint64_t at = WAV_HEADER; at + WAV_CHUNK_HEADER <= size;) {
        uint32_t length = orr__little_endian(bytes + at + 4);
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
    size_t start = after_id3_tags(bytes, file.size);
    if (file.size - start < 4) return true;
    if (!memcmp(bytes, "OggS", 4)) return check_ogg(bytes, file.size, path);
    if (!memcmp(bytes, "RIFF", 4)) return check_wav(bytes, file.size, path);
    if (!memcmp(bytes + start, "fLaC", 4)) return check_flac(bytes, file.size, start + 4, path);
    return !mp3_frame_size(bytes, file.size, start) || check_mp3(bytes, file.size, start, path);
}

bool orr__mp3_states_length(orr_file file) {
    const uint8_t *bytes = (const uint8_t *)file.bytes;
    size_t frame = after_id3_tags(bytes, file.size);
    for (size_t at = frame; at < frame + MP3_COUNT_WITHIN && at + 4 <= file.size; at++)
        if (!memcmp(bytes + at, "Xing", 4) || !memcmp(bytes + at, "Info", 4)) return true;
    return false;
}
