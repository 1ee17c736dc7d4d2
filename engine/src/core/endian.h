// Numbers in files, whatever the processor's own order of bytes.
#ifndef ORR_CORE_ENDIAN_H
#define ORR_CORE_ENDIAN_H

#include <stdint.h>

static inline uint32_t orr__little_endian(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline uint32_t orr__big_endian(const uint8_t *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

#endif
