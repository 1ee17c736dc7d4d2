// stb is compiled here, privately: a packaged build has assertions on and ignores our allocator,
// and a game may have a copy of its own.
#include "assets/bitmap.h"

#include "assets/jpeg.h"
#include "core/endian.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/system.h"

#include <orrery/error.h>
#include <orrery/image.h>
#include <string.h>

/// Enough for the largest image with no compression.
#define MAX_FILE_SIZE ((size_t)1100 << 20)

enum { PNG_DEPTH = 24, PNG_TYPE = 25 };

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

static bool is_png(const void *bytes, size_t size) {
    return size >= 8 && memcmp(bytes, "\x89PNG\r\n\x1A\n", 8) == 0;
}

/// stb checks no sums, and would decode a damaged PNG to wrong pixels.
static bool check_png_chunks(const char *name, const uint8_t *bytes, size_t size) {
    enum { SIGNATURE = 8, FRAMING = 12, OPTIONAL_BIT = 0x20 };
    for (size_t at = SIGNATURE; size - at >= FRAMING;) {
        uint32_t length = orr__big_endian(bytes + at);
        if (length > size - at - FRAMING) break;
        uint8_t *type = (uint8_t *)(uintptr_t)(bytes + at + 4); // NOLINT: stb only reads it
        if (!(type[0] & OPTIONAL_BIT) &&
            stbiw__crc32(type, (int)length + 4) != orr__big_endian(type + 4 + length)) {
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
        *width = orr__big_endian(bytes + 16);
        *height = orr__big_endian(bytes + 20);
        return true;
    }
    int sides[2] = {0};
    bool known = stbi_info_from_memory(bytes, (int)size, &sides[0], &sides[1], NULL);
    *width = sides[0];
    *height = llabs(sides[1]); // negative in a BMP that starts with its top row
    return known;
}

/// The fewest bytes in which a file that starts so could hold its pixels.
static uint64_t least_size(const uint8_t *start, size_t size, uint64_t width, uint64_t height) {
    enum { BEST_DEFLATE = 1032, BEST_LZW = 2731 };
    enum { BMP_PIXELS = 10, BMP_HEADER = 14, OLD_BMP = 12 };
    static const uint8_t png_channels[8] = {1, 0, 3, 1, 2, 0, 4};
    uint64_t pixels = width * height;
    if (start[0] == 0xFF || size < 29) return pixels / (8 * 64); // a JPEG has a bit for each block
    if (start[0] == 'G') return pixels / BEST_LZW;
    if (is_png(start, size))
        return pixels * start[PNG_DEPTH] * png_channels[start[PNG_TYPE] % 8] / 8 / BEST_DEFLATE;
    if (memcmp(start, "BM", 2) == 0) {
        uint64_t row_bits = width * start[start[BMP_HEADER] == OLD_BMP ? 24 : 28];
        return orr__little_endian(start + BMP_PIXELS) + (row_bits + 31) / 32 * 4 * (height - 1) +
               row_bits / 8;
    }
    // A TGA's packets are counted as far as `start` has them, and each of the rest is a longest
    // run.
    enum { TGA_TYPE = 2, TGA_PALETTE = 5, TGA_DEPTH = 16, TGA_HEADER = 18, RUNS = 8, RUN = 128 };
    uint64_t each = (start[TGA_DEPTH] + 7u) / 8;
    const uint8_t *palette = start + TGA_PALETTE;
    uint64_t at = TGA_HEADER + start[0];
    if (start[1]) at += (uint64_t)(palette[0] | palette[1] << 8) * ((palette[2] + 7u) / 8);
    if (!(start[TGA_TYPE] & RUNS)) return at + pixels * each;
    while (pixels > 0 && at < size) {
        uint64_t count = ORR_MIN(start[at] % RUN + 1u, pixels);
        at += 1 + (start[at] & RUN ? each : each * count);
        pixels -= count;
    }
    return at + (pixels + RUN - 1) / RUN * (1 + each);
}

/// What can be told from the first `size` bytes of a file and from its `whole_size`. stb takes the
/// memory for all of the pixels before it finds that they are not there.
static bool check_start(const char *name, const uint8_t *start, size_t size, uint64_t whole_size) {
    enum { LONGEST_GIF_SIDE = 4096 }; // which cannot be measured, and takes nine bytes a pixel
    int64_t width;
    int64_t height;
    if (!read_sides(start, size, &width, &height)) {
        return orr_error_report("%s: is not a readable PNG, JPEG, BMP, TGA or GIF image", name);
    }
    bool gif = memcmp(start, "GIF", 3) == 0;
    int longest = gif ? LONGEST_GIF_SIDE : ORR_MAX_IMAGE_SIDE;
    if (ORR_MIN(width, height) < 1 || ORR_MAX(width, height) > longest) {
        return orr_error_report("%s: the image is %lld by %lld, outside 1 to %d a side%s", name,
                                (long long)width, (long long)height, longest,
                                gif ? " for a GIF; save it as a PNG" : "");
    }
    if (least_size(start, size, (uint64_t)width, (uint64_t)height) > whole_size) {
        return orr_error_report("%s: the image is cut off", name);
    }
    // In whole JPEG blocks. Only a PNG has samples of 16 bits.
    bool deep = is_png(start, size) && size > PNG_DEPTH && start[PNG_DEPTH] > 8;
    uint64_t most = (deep ? 8 : 4) * (uint64_t)(width + 32) * (uint64_t)(height + 32);
    if (whole_size > ORR_MIN(most + most / 4 + ORR_MAX_FILE_SIZE, MAX_FILE_SIZE)) {
        return orr_error_report("%s: the file has %llu MiB, too much for an image of %d by %d",
                                name, (unsigned long long)(whole_size >> 20), (int)width,
                                (int)height);
    }
    blocks.largest +=
        (size_t)ORR_MIN(2 * ORR_MAX(most, size), SIZE_MAX / 2); // they grow by doubling
    return true;
}

static bool check_header(const char *name, const uint8_t *bytes, size_t size) {
    if (size == 0) return orr_error_report("%s: the file is empty", name);
    if (size > MAX_FILE_SIZE) return orr_error_report("%s: is too large for an image", name);
    return orr__jpeg_check(name, bytes, size) && check_start(name, bytes, size, size) &&
           (!is_png(bytes, size) || check_png_chunks(name, bytes, size));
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

static bool holds_png_end(const uint8_t *bytes, size_t size) {
    for (size_t at = 0; at + 8 <= size; at++) {
        if (memcmp(bytes + at, "IEND\xAE\x42\x60\x82", 8) == 0) return true;
    }
    return false;
}

/// A file can have a gigabyte, and most that is wrong with one shows at one of its ends.
static bool check_ends_of_large_file(const char *path) {
    enum { END = 1 << 20 }; // a JPEG has its size after its thumbnails
    orr__file_status status;
    if (!orr__system_status(path, &status) || status.size <= ORR_MAX_FILE_SIZE) return true;
    FILE *stream = orr__file_open(path, "rb");
    if (!stream) return false;
    uint8_t *end = orr__alloc(END, 1);
    bool good = end && check_start(path, end, fread(end, 1, END, stream), status.size);
    if (good && is_png(end, END)) {
        good = (fseek(stream, -END, SEEK_END) == 0 &&
                holds_png_end(end, fread(end, 1, END, stream))) ||
               orr_error_report("%s: the image is cut off", path);
    }
    orr__free(end);
    fclose(stream);
    return good;
}

orr__bitmap orr__bitmap_load(const char *path) {
    if (!check_ends_of_large_file(path)) return (orr__bitmap){0};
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
