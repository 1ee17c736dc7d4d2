// The records of a replay file. They have one size, and each has a checksum of its own, so that a
// file which was cut short can be told from one which was damaged.
#include "app/replay.h"
#include "core/file.h"
#include "core/hash.h"

#include <string.h>

const orr__format orr__replay_format = {"replay", "ORRPLAY\n", 1};

_Static_assert(ORR_KEY_COUNT == 129, "records hold key numbers: raise the format's version");

orr__tape *orr__tape_open(const char *path, const char *mode) {
    orr__tape *tape = orr__alloc(1, sizeof *tape);
    if (!tape) return NULL;
    tape->path = orr__copy_string(path);
    tape->file = tape->path ? orr__file_open(path, mode) : NULL;
    if (tape->file) return tape;
    orr__tape_close(tape);
    return NULL;
}

bool orr__tape_close(orr__tape *tape) {
    if (!tape) return true;
    bool closed = !tape->file || fclose(tape->file) == 0;
    orr__free(tape->path);
    orr__free(tape);
    return closed;
}

static void store_float(uint8_t *bytes, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    orr__store_number(bytes, bits, 4);
}

static float load_float(const uint8_t *bytes) {
    uint32_t bits = (uint32_t)orr__load_number(bytes, 4);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

bool orr__tape_write(orr__tape *tape, orr__record record) {
    uint8_t bytes[ORR_RECORD_SIZE] = {record.event.type, record.event.pad};
    orr__store_number(bytes + 2, record.event.key, 2);
    store_float(bytes + 4, record.event.value.x);
    store_float(bytes + 8, record.event.value.y);
    store_float(bytes + 12, record.dt);
    if (record.event.type == ORR_RECORD_HASH) orr__store_number(bytes + 4, record.hash, 8);
    tape->checksum = orr__hash(tape->checksum, bytes, ORR_RECORD_BODY);
    orr__store_number(bytes + ORR_RECORD_BODY, tape->checksum, 4);
    return fwrite(bytes, sizeof bytes, 1, tape->file) == 1;
}

static bool is_side(float pixels) {
    return pixels >= 1 && pixels <= 2 * ORR_MAX_IMAGE_SIDE;
}

/// Whether a run could have made the record. Nothing checks it again.
static bool is_possible(orr__record record) {
    orr__event event = record.event;
    if (event.type == ORR_RECORD_HASH) return true;
    if (event.pad >= ORR_MAX_PADS || !orr__vec2_is_finite(event.value)) return false;
    switch (event.type) {
    case ORR_EVENT_KEY:
        return event.key > ORR_KEY_NONE && event.key < ORR_KEY_COUNT && event.value.x >= 0 &&
               event.value.x <= 1 && (event.pad == 0 || orr__is_pad_key(event.key));
    case ORR_EVENT_TEXT: return event.key > 0 && event.key <= UINT8_MAX;
    case ORR_RECORD_VIEW: return is_side(event.value.x) && is_side(event.value.y);
    case ORR_RECORD_FRAME: return isfinite(record.dt) && record.dt >= 0;
    case ORR_EVENT_PAD:
    case ORR_EVENT_POINTER:
    case ORR_EVENT_POINTER_GONE:
    case ORR_EVENT_WHEEL:
    case ORR_RECORD_TICK:
    case ORR_RECORD_END: return true;
    default: return false;
    }
}

orr__verdict orr__tape_read(orr__tape *tape, orr__record *record) {
    uint8_t bytes[ORR_RECORD_SIZE];
    if (fread(bytes, sizeof bytes, 1, tape->file) != 1) return ORR_READ_UNABLE;
    orr_vec2 value = {load_float(bytes + 4), load_float(bytes + 8)};
    *record = (orr__record){
        .event = {bytes[0], bytes[1], (uint16_t)orr__load_number(bytes + 2, 2), value},
        .dt = load_float(bytes + 12),
        .hash = orr__load_number(bytes + 4, 8),
    };
    tape->checksum = orr__hash(tape->checksum, bytes, ORR_RECORD_BODY);
    bool matches = (uint32_t)tape->checksum == orr__load_number(bytes + ORR_RECORD_BODY, 4);
    return matches && is_possible(*record) ? ORR_READ_GOOD : ORR_READ_DAMAGED;
}
