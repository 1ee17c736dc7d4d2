#include "app/bytes.h"

#include "core/hash.h"

#include <orrery/error.h>
#include <string.h>

enum { VERSION_AT = ORR_MAGIC_SIZE, LENGTH_AT = VERSION_AT + 4 };

void orr__store_number(uint8_t *bytes, uint64_t number, int size) {
    for (int i = 0; i < size; i++) bytes[i] = (uint8_t)(number >> 8 * i);
}

uint64_t orr__load_number(const uint8_t *bytes, int size) {
    uint64_t number = 0;
    for (int i = 0; i < size; i++) number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

static void write_bytes(orr__writer *writer, const void *bytes, size_t size) {
    writer->failed = writer->failed || !ORR_RESERVE(writer->bytes, writer->bytes.count + size);
    if (writer->failed) return;
    memcpy(writer->bytes.items + writer->bytes.count, bytes, size);
    writer->bytes.count += (uint32_t)size;
}

void orr__write_number(orr__writer *writer, uint64_t number, int size) {
    uint8_t bytes[8];
    orr__store_number(bytes, number, size);
    write_bytes(writer, bytes, (size_t)size);
}

void orr__write_string(orr__writer *writer, const char *string) {
    write_bytes(writer, string, strlen(string) + 1);
}

static const uint8_t *take(orr__reader *reader, size_t size) {
    reader->failed = reader->failed || size > reader->left;
    if (reader->failed) return NULL;
    reader->left -= size;
    reader->next += size;
    return reader->next - size;
}

uint64_t orr__read_number(orr__reader *reader, int size) {
    const uint8_t *bytes = take(reader, (size_t)size);
    return bytes ? orr__load_number(bytes, size) : 0;
}

const char *orr__read_string(orr__reader *reader) {
    const uint8_t *bytes = take(reader, strnlen((const char *)reader->next, reader->left) + 1);
    return bytes ? (const char *)bytes : "";
}

void orr__block_begin(orr__writer *writer, const orr__format *format) {
    writer->bytes.count = 0;
    writer->failed = false;
    write_bytes(writer, format->magic, ORR_MAGIC_SIZE);
    orr__write_number(writer, format->version, 4);
    orr__write_number(writer, 0, 4);
}

bool orr__block_end(orr__writer *writer) {
    if (writer->failed) return false;
    orr__store_number(writer->bytes.items + LENGTH_AT, writer->bytes.count - ORR_BLOCK_HEAD, 4);
    orr__write_number(writer, orr__hash(0, writer->bytes.items, writer->bytes.count), 8);
    return !writer->failed;
}

uint64_t orr__block_size(const uint8_t *head) {
    return ORR_BLOCK_HEAD + orr__load_number(head + LENGTH_AT, 4) + ORR_BLOCK_TAIL;
}

/// What is wrong with a block whose magic is right, or NULL.
static const char *find_damage(const uint8_t *bytes, size_t size) {
    if (size < ORR_BLOCK_HEAD || size < orr__block_size(bytes)) return "it is cut short";
    if (size > orr__block_size(bytes)) return "it is longer than it says";
    size_t checked = size - ORR_BLOCK_TAIL;
    bool matches = orr__hash(0, bytes, checked) == orr__load_number(bytes + checked, 8);
    return matches ? NULL : "its checksum is wrong";
}

orr__verdict orr__block_open(orr__reader *reader, const orr__format *format, const char *path) {
    const uint8_t *bytes = reader->next;
    size_t size = reader->left;
    if (memcmp(bytes, format->magic, ORR_MIN(size, ORR_MAGIC_SIZE)) != 0) {
        orr_error_report("%s: is not an Orrery %s", path, format->noun);
        return ORR_READ_DAMAGED;
    }
    const char *damage = size ? find_damage(bytes, size) : "it is empty";
    uint64_t version = size < LENGTH_AT ? format->version : orr__load_number(bytes + VERSION_AT, 4);
    if (version != format->version) {
        orr_error_report("%s: the %s %s format version %u, and this program reads %u", path,
                         format->noun, damage ? "is damaged, or has" : "has", (unsigned)version,
                         (unsigned)format->version);
        return damage ? ORR_READ_DAMAGED : ORR_READ_UNABLE;
    }
    if (damage) {
        orr_error_report("%s: the %s is damaged: %s", path, format->noun, damage);
        return ORR_READ_DAMAGED;
    }
    *reader = (orr__reader){bytes + ORR_BLOCK_HEAD, size - ORR_BLOCK_HEAD - ORR_BLOCK_TAIL, false};
    return ORR_READ_GOOD;
}
