#include "render/pages.h"

#include "render/programs.h"
#include "render/upload.h"

#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

enum {
    // Just short of a power of two, so that the rows of an image do not fight over one cache set.
    PAGE_WIDTH = 4080,
    PAGE_HEIGHT = 4096,
    FIRST_HEIGHT = 128, ///< A page grows downwards as it fills.
    LARGEST_SHARED = 2048,
};

typedef struct orr__packer {
    stbrp_context context;
    stbrp_node nodes[PAGE_WIDTH];
} orr__packer;

void orr__pages_init(orr__pages *pages, orr_scene *scene) {
    pages->scene = scene;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &pages->max_side);
    glGenBuffers(1, &pages->buffer);
    glGenTextures(1, &pages->buffer_texture);
}

void orr__pages_fetch(orr__pages *pages, orr__sheet *sheet) {
    sheet->fetch = NULL;
    for (uint32_t i = 0; i < pages->pages.count; i++) {
        orr__page *page = &pages->pages.items[i];
        if (page->drawn_sheet == sheet) orr__texture_read(&page->texture, sheet->pixels, false);
    }
}

static void destroy_page(orr__pages *pages, orr__page *page) {
    orr__sheet *sheet = page->drawn_sheet;
    if (sheet) {
        // Images cut from it may outlive the one that was drawn into.
        if (sheet->fetch && sheet->users > 1) orr__pages_fetch(pages, sheet);
        orr__sheet_release(sheet);
    }
    orr__texture_destroy(&page->texture);
    orr__free(page->packer);
    *page = (orr__page){0};
}

void orr__pages_destroy(orr__pages *pages) {
    for (uint32_t i = 0; i < pages->pages.count; i++) destroy_page(pages, &pages->pages.items[i]);
    glDeleteTextures(1, &pages->buffer_texture);
    glDeleteBuffers(1, &pages->buffer);
    orr__free(pages->pages.items);
    orr__free(pages->placements.items);
    orr__free(pages->staging.items);
}

static void clear_packer(const orr__pages *pages, orr__page *page) {
    stbrp_init_target(&page->packer->context, page->texture.width,
                      ORR_MIN(PAGE_HEIGHT, pages->max_side), page->packer->nodes, PAGE_WIDTH);
    page->images = 0;
    page->live_area = page->freed_area = 0;
}

/// Gives the new page's number, or zero.
static uint32_t add_page(orr__pages *pages, int width, int height, orr_image_filter filter,
                         bool shared) {
    uint32_t number = 1;
    while (number <= pages->pages.count && orr__page_at(pages, number)->texture.name) number++;
    if (number > pages->pages.count && !ORR_PUSH(pages->pages, (orr__page){0})) return 0;
    orr__page *page = orr__page_at(pages, number);
    page->filter = filter;
    page->packer = shared ? orr__realloc(NULL, 1, sizeof *page->packer) : NULL;
    if ((shared && !page->packer) ||
        !orr__texture_allocate(&page->texture, width, height, filter)) {
        destroy_page(pages, page);
        return 0;
    }
    if (shared) clear_packer(pages, page);
    return number;
}

static int64_t padded_area(const orr__placement *placement) {
    orr_rect rect = orr__box_to_rect(placement->texels);
    return (int64_t)(rect.width + 2) * (int64_t)(rect.height + 2);
}

static void evict(orr__pages *pages, orr__placement *placement) {
    orr__page *page = orr__page_at(pages, placement->page);
    placement->page = 0;
    if (!page->packer) {
        destroy_page(pages, page);
        return;
    }
    page->live_area -= padded_area(placement);
    page->freed_area += padded_area(placement);
    if (--page->images > 0) return;
    // A small page is kept, for a game that makes and releases one image every frame.
    if (page->texture.height > 8 * FIRST_HEIGHT) {
        destroy_page(pages, page);
    } else {
        clear_packer(pages, page);
    }
}

/// The packer cannot reuse a freed rectangle, so a page that is much wasted starts again. Its
/// images come back as they are drawn.
static void restart_page(orr__pages *pages, uint32_t number) {
    for (uint32_t i = 0; i < pages->placements.count; i++) {
        if (pages->placements.items[i].page == number) pages->placements.items[i].page = 0;
    }
    clear_packer(pages, orr__page_at(pages, number));
    pages->epoch++;
}

static bool grow_page(const orr__pages *pages, orr__page *page, int needed) {
    int height = page->texture.height;
    while (height < needed) height *= 2;
    orr__texture grown = {0};
    if (!orr__texture_allocate(&grown, page->texture.width, ORR_MIN(height, pages->max_side),
                               page->filter)) {
        return false;
    }
    if (page->images) {
        orr__texture_copy(&grown, &page->texture, page->texture.width, page->texture.height, false);
    }
    orr__texture_destroy(&page->texture);
    page->texture = grown;
    return true;
}

static bool pack_into(orr__pages *pages, uint32_t number, stbrp_rect *rect) {
    orr__page *page = orr__page_at(pages, number);
    bool packed = stbrp_pack_rects(&page->packer->context, rect, 1);
    if (packed && rect->y + rect->h <= page->texture.height) return true;
    if (page->freed_area > page->live_area / (packed ? 1 : 4)) {
        restart_page(pages, number);
        packed = stbrp_pack_rects(&page->packer->context, rect, 1);
    }
    int bottom = rect->y + rect->h;
    return packed && (bottom <= page->texture.height || grow_page(pages, page, bottom));
}

/// Finds room in a shared page. Gives the page's number, or zero.
static uint32_t pack(orr__pages *pages, orr_image_filter filter, stbrp_rect *rect) {
    for (uint32_t number = 1; number <= pages->pages.count; number++) {
        const orr__page *page = orr__page_at(pages, number);
        if (page->packer && page->filter == filter && pack_into(pages, number, rect)) return number;
    }
    int width = ORR_MIN(PAGE_WIDTH, pages->max_side);
    uint32_t number = add_page(pages, width, FIRST_HEIGHT, filter, true);
    return number && pack_into(pages, number, rect) ? number : 0;
}

/// Copies the rows from `top` to before `end` of the upright image, as far as it has them.
static void copy_in(orr__pages *pages, orr__placement *placement, const orr__image *image, int top,
                    int end) {
    const orr__page *page = orr__page_at(pages, placement->page);
    placement->version = image->sheet->version;
    if (end <= 0 || top >= image->area.height) return;
    orr__upload_image(&page->texture, (int)placement->texels.min_x, (int)placement->texels.min_y,
                      image, top, end, page->packer != NULL, pages->staging.items);
    if (page->filter == ORR_FILTER_MIPMAP) glGenerateMipmap(GL_TEXTURE_2D);
}

/// Sends one placement, or all if the buffer has to grow.
static void send_placement(orr__pages *pages, uint32_t slot) {
    const size_t size = sizeof(orr__placement);
    uint32_t count = 1;
    glBindBuffer(GL_TEXTURE_BUFFER, pages->buffer);
    if (pages->buffer_capacity <= slot) {
        pages->buffer_capacity = pages->placements.capacity;
        glBufferData(GL_TEXTURE_BUFFER, (GLsizeiptr)(pages->buffer_capacity * size), NULL,
                     GL_DYNAMIC_DRAW);
        glActiveTexture(GL_TEXTURE0 + ORR_UNIT_PLACEMENTS);
        glBindTexture(GL_TEXTURE_BUFFER, pages->buffer_texture);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, pages->buffer);
        glActiveTexture(GL_TEXTURE0 + ORR_UNIT_IMAGE);
        slot = 0;
        count = pages->placements.count;
    }
    glBufferSubData(GL_TEXTURE_BUFFER, (GLintptr)(slot * size), (GLsizeiptr)(count * size),
                    pages->placements.items + slot);
}

static void place(orr__pages *pages, uint32_t slot, bool alone) {
    const orr__image *image = &pages->scene->images.slots.items[slot];
    int width = image->area.width;
    int height = image->area.height;
    alone |= image->filter == ORR_FILTER_MIPMAP ||
             ORR_MAX(width, height) > ORR_MIN(LARGEST_SHARED, pages->max_side - 2);
    stbrp_rect rect = {.w = (stbrp_coord)(width + 2), .h = (stbrp_coord)(height + 2)};
    uint32_t number = alone ? add_page(pages, width, height, image->filter, false)
                            : pack(pages, image->filter, &rect);
    if (!number) return;

    float pixel = image->pixel;
    orr__placement *placement = &pages->placements.items[slot];
    *placement = (orr__placement){
        .rect =
            orr__box_of_rect((orr_rect){(float)image->trim_x * pixel, (float)image->trim_y * pixel,
                                        (float)width * pixel, (float)height * pixel}),
        .texels = orr__box_of_rect((orr_rect){alone ? 0 : (float)rect.x + 1,
                                              alone ? 0 : (float)rect.y + 1, (float)width,
                                              (float)height}),
        .size = orr__image_size(image),
        .page = number,
        .stamp = image->stamp,
    };
    orr__page *page = orr__page_at(pages, number);
    page->images++;
    page->live_area += padded_area(placement);
    if (alone && image->wraps) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    }
    copy_in(pages, placement, image, 0, height);
    send_placement(pages, slot);
}

void orr__pages_place(orr__pages *pages, uint32_t image) {
    place(pages, image, false);
}

bool orr__pages_sync(orr__pages *pages) {
    const orr__images *images = &pages->scene->images;
    if (!ORR_RESERVE(pages->staging, ORR_UPLOAD_TEXELS) ||
        !ORR_RESERVE(pages->placements, images->slots.count)) {
        return false;
    }
    while (pages->placements.count < images->slots.count) {
        pages->placements.items[pages->placements.count++] = (orr__placement){0};
    }
    if (pages->images_version == images->version) return true;
    pages->images_version = images->version;
    for (uint32_t slot = 0; slot < pages->placements.count; slot++) {
        orr__placement *placement = &pages->placements.items[slot];
        const orr__image *image = &images->slots.items[slot];
        if (!placement->page) continue;
        if (placement->stamp != image->stamp) {
            evict(pages, placement);
            pages->epoch += image->holds > 0;
        } else if (placement->version != image->sheet->version) {
            bool whole = image->rotated || image->wraps;
            copy_in(pages, placement, image, whole ? 0 : image->sheet->stale_top - image->area.y,
                    whole ? image->area.height : image->sheet->stale_end - image->area.y);
        }
    }
    for (uint32_t slot = 0; slot < pages->placements.count; slot++) {
        if (pages->placements.items[slot].page) images->slots.items[slot].sheet->stale_end = 0;
    }
    return true;
}

orr__page *orr__pages_target(orr__pages *pages, uint32_t image) {
    if (!orr__pages_sync(pages)) return NULL;
    orr__placement *placement = &pages->placements.items[image];
    if (placement->page && orr__page_at(pages, placement->page)->packer) {
        evict(pages, placement);
        pages->epoch++;
    }
    if (!placement->page) place(pages, image, true);
    return placement->page ? orr__page_at(pages, placement->page) : NULL;
}

void orr__pages_drawn(orr__pages *pages, uint32_t image, void (*fetch)(orr__sheet *sheet)) {
    orr__placement *placement = &pages->placements.items[image];
    orr__page *page = orr__page_at(pages, placement->page);
    orr__sheet *sheet = pages->scene->images.slots.items[image].sheet;
    if (page->filter == ORR_FILTER_MIPMAP) {
        glBindTexture(GL_TEXTURE_2D, page->texture.name);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    // Of several images of one whole sheet, only the latest to be drawn into holds its pixels.
    for (uint32_t i = 0; i < pages->pages.count; i++) {
        if (pages->pages.items[i].drawn_sheet != sheet) continue;
        pages->pages.items[i].drawn_sheet = NULL;
        sheet->users--;
    }
    page->drawn_sheet = sheet;
    sheet->users++;
    sheet->fetch = fetch;
    sheet->scene = pages->scene;
    orr__sheet_changed(&pages->scene->images, sheet, 0, sheet->height);
    placement->version = sheet->version;
}

int orr__pages_count(const orr__pages *pages) {
    int count = 0;
    for (uint32_t i = 0; i < pages->pages.count; i++) count += pages->pages.items[i].images > 0;
    return count;
}
