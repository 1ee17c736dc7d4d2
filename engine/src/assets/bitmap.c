// stb is compiled here, privately: a packaged build has assertions on and ignores our allocator,
// and a game may have a copy of its own.
#include "assets/bitmap.h"

#include "assets/jpeg.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/system.h"

#include <orrery/error.h>
#include <orrery/image.h>
#include <string.h>

/// Enough for the largest image with no compression.
#define MAX_FILE_SIZE ((size_t)1100 << 20)

/// How to allocate for the file being decoded; stb's hooks take no argument to pass it through.
static _Thread_local struct {
    size_t largest; ///< The most that it can honestly need. stb would inflate without limit.
    bool zeroed;    ///< A damaged file can make stb use tables and pixels that it never filled.
} blocks;

static void *resize_block(void *block, size_t size) {
    return size <= blocks.largest ? orr__realloc(block, size, 1) : NULL;
}

static void *new_block(size_t size) {
    void *block = resize_block(NULL, size);
    return block && blocks.zeroed ? memset(block, 0, size) : block;
}

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-function" // stb declares some that it never defines
#endif
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MAX_DIMENSIONS (1 << 30) // so that our own check can name the size
#define STBI_ASSERT(condition) ((void)0)
#define STBI_MALLOC(size) new_block(size)
#define STBI_REALLOC(block, size) resize_block(block, size)
#define STBI_FREE(block) orr__free(block)
#define STB_IMAGE_IMPLEMENTATION
// The writer keeps the C library's allocator, because it does not survive a failed allocation.
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>

/// stb takes missing bytes for zeros, so the file is fed to it by callbacks that notice.
typedef struct source {
    const char *next;
    size_t left;
    const char *read_ahead; ///< stb's own buffer, the first that it asks to have filled.
    bool overran;
} source;

static int read_source(void *user, char *into, int size) {
    source *from = user;
    if (!from->read_ahead) from->read_ahead = into;
    size_t count = ORR_MIN((size_t)size, from->left);
    from->overran |= count < (into == from->read_ahead ? 1 : (size_t)size);
    memcpy(into, from->next, count);
    from->next += count;
    from->left -= count;
    return (int)count;
}

static void skip_source(void *user, int size) {
    source *from = user;
    size_t count = ORR_MIN((size_t)size, from->left);
    from->next += count;
    from->left -= count;
}

static int source_ended(void *user) {
    return ((source *)user)->left == 0;
}

static uint32_t big_endian(const uint8_t *b) {
    return (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 | (uint32_t)b[2] << 8 | b[3];
}

static bool is_png(const void *bytes, size_t size) {
    return size >= 8 && memcmp(bytes, "\x89PNG\r\n\x1A\n", 8) == 0;
}

/// stb checks no sums, and would decode a damaged PNG to wrong pixels.
static bool check_png_chunks(const char *name, const uint8_t *bytes, size_t size) {
    enum { SIGNATURE = 8, FRAMING = 12, OPTIONAL_BIT = 0x20 };
    for (size_t at = SIGNATURE; size - at >= FRAMING;) {
        uint32_t length = big_endian(bytes + at);
        if (length > size - at - FRAMING) break;
        uint8_t *type = (uint8_t *)(uintptr_t)(bytes + at + 4); // NOLINT: stb only reads it
        if (!(type[0] & OPTIONAL_BIT) &&
            stbiw__crc32(type, (int)length + 4) != big_endian(type + 4 + length)) {
            return orr_error_report("%s: the image is damaged: wrong checksum in the chunk at "
                                    "byte %zu",
                                    name, at);
        }
        if (memcmp(type, "IEND", 4) == 0) return true;
        at += FRAMING + length;
    }
    return orr_error_report("%s: the image is cut off", name);
}

/// The size that the header states, or false if the bytes start no image.
static bool read_sides(const uint8_t *bytes, size_t size, int64_t *width, int64_t *height) {
    blocks.largest = 1 << 20;
    blocks.zeroed = !is_png(bytes, size); // stb fills all of a PNG or fails
    if (is_png(bytes, size) && size >= 24) {
        // stb would not tell the size of a PNG that it finds too large.
        *width = big_endian(bytes + 16);
        *height = big_endian(bytes + 20);
        return true;
    }
    int sides[2] = {0};
    bool known = stbi_info_from_memory(bytes, (int)size, &sides[0], &sides[1], NULL);
    *width = sides[0];
    *height = llabs(sides[1]); // negative in a BMP that starts with its top row
    return known;
}

static bool check_sides(const char *name, int64_t width, int64_t height) {
    if (ORR_MIN(width, height) >= 1 && ORR_MAX(width, height) <= ORR_MAX_IMAGE_SIDE) return true;
    return orr_error_report("%s: the image is %lld by %lld, outside 1 to %d a side", name,
                            (long long)width, (long long)height, ORR_MAX_IMAGE_SIDE);
}

/// The fewest bytes in which this file's format could hold so many pixels.
static uint64_t least_size(const uint8_t *bytes, size_t size, uint64_t pixels) {
    enum { BMP_HEADER = 14, OLD_BMP = 12, TGA_TYPE = 2, TGA_DEPTH = 16, TGA_RUNS = 8, RUN = 128 };
    // One-bit pixels deflated 1032 to 1, which a GIF does not beat.
    if (is_png(bytes, size) || bytes[0] == 'G') return pixels / (8 * 1032);
    if (bytes[0] == 0xFF || size < 32) return pixels / (8 * 64); // a bit for each block
    if (memcmp(bytes, "BM", 2) == 0)
        return pixels * bytes[bytes[BMP_HEADER] == OLD_BMP ? 24 : 28] / 8;
    return (bytes[TGA_TYPE] & TGA_RUNS ? pixels / RUN : pixels) * bytes[TGA_DEPTH] / 8;
}

static bool check_header(const char *name, const uint8_t *bytes, size_t size) {
    if (size == 0) return orr_error_report("%s: the file is empty", name);
    if (size > MAX_FILE_SIZE) return orr_error_report("%s: is too large for an image", name);
    if (!orr__jpeg_check(name, bytes, size)) return false;
    int64_t width;
    int64_t height;
    if (!read_sides(bytes, size, &width, &height)) {
        return orr_error_report("%s: is not a readable PNG, JPEG, BMP, TGA or GIF image", name);
    }
    if (!check_sides(name, width, height)) return false;
    if (least_size(bytes, size, (uint64_t)(width * height)) > size) {
        return orr_error_report("%s: the image is cut off", name);
    }
    // Eight bytes a pixel and whole JPEG blocks, in buffers that grow by doubling.
    uint64_t need = 2 * ORR_MAX(8 * (uint64_t)(width + 32) * (uint64_t)(height + 32), size);
    blocks.largest += (size_t)ORR_MIN(need, SIZE_MAX / 2);
    return !is_png(bytes, size) || check_png_chunks(name, bytes, size);
}

orr__bitmap orr__bitmap_decode(const char *name, const void *bytes, size_t size) {
    orr__bitmap bitmap = {0};
    if (!check_header(name, bytes, size)) return bitmap;
    static const stbi_io_callbacks callbacks = {read_source, skip_source, source_ended};
    source from = {.next = bytes, .left = size};
    bitmap.pixels =
        stbi_load_from_callbacks(&callbacks, &from, &bitmap.width, &bitmap.height, &(int){0}, 4);
    if (bitmap.pixels && !from.overran) return bitmap;

    const char *cause = stbi_failure_reason() ? stbi_failure_reason() : "";
    if (from.overran) {
        orr_error_report("%s: the image is cut off", name);
    } else if (strcmp(cause, "outofmem") == 0) {
        orr_error_report("%s: out of memory, or more data than the image's size allows", name);
    } else {
        orr_error_report("%s: the image is damaged (%s)", name, cause);
    }
    orr__free(bitmap.pixels);
    return (orr__bitmap){0};
}

/// An image that is past the limit can be a file of a gigabyte, which need not be read to say so.
static bool check_start_of_large_file(const char *path) {
    orr__file_status status;
    if (!orr__system_status(path, &status) || status.size <= ORR_MAX_FILE_SIZE) return true;
    FILE *stream = orr__file_open(path, "rb");
    if (!stream) return false;
    uint8_t start[4096];
    size_t size = fread(start, 1, sizeof start, stream);
    fclose(stream);
    int64_t width;
    int64_t height;
    return !read_sides(start, size, &width, &height) || check_sides(path, width, height);
}

orr__bitmap orr__bitmap_load(const char *path) {
    if (!check_start_of_large_file(path)) return (orr__bitmap){0};
    orr_file file = orr__file_read(path, MAX_FILE_SIZE);
    if (!file.bytes) return (orr__bitmap){0};
    orr__bitmap bitmap = orr__bitmap_decode(path, file.bytes, file.size);
    orr_file_release(&file);
    return bitmap;
}

bool orr__bitmap_save_png(orr__bitmap bitmap, const char *path) {
    int size = 0;
    uint8_t *png = stbi_write_png_to_mem(bitmap.pixels, 0, bitmap.width, bitmap.height, 4, &size);
    if (!png) return orr_error_report("%s: out of memory", path);
    bool written = orr__file_write(path, png, (size_t)size);
    free(png);
    return written;
}
