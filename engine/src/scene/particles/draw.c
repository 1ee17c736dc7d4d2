// Works out where each particle is, a batch at a time, and makes quads or stamps of those in view.
#include "core/kernel.h"
#include "scene/particles/emitter.h"

/// What is the same for every particle of a picture.
typedef struct rules {
    float lag; ///< The seconds by which the picture is behind the latest tick.
    orr_vec2 gravity;
    float drag, growth;
    float color[4], color_change[4];
    orr__box view;
    float reach; ///< Of the image from its pivot, however it is turned.
} rules;

typedef struct placed {
    float x[ORR_BATCH], y[ORR_BATCH];
    float scale[ORR_BATCH], rotation[ORR_BATCH];
    float progress[ORR_BATCH];
    uint32_t shown[ORR_BATCH];
} placed;

/// With x = drag * time, drag leaves the share (1 - e^-x) / x of the way that a particle would have
/// gone on its first velocity, and (e^-x - 1 + x) / x^2, for 1/2, of the way under gravity.
ORR_INLINE orr_vec2 drag_shares(float x) {
    float series = 0.5f + x * (-1.0f / 6 + x * (1.0f / 24 + x * (-1.0f / 120 + x * (1.0f / 720))));
    float y = orr__min(x, 16) / 16;
    float decay = 1 - y * (1 - y * (0.5f - y * (1.0f / 6 - y * (1.0f / 24))));
    decay *= decay;
    decay *= decay;
    decay *= decay;
    decay *= decay;
    float inverse = 1 / orr__max(x, 0.25f);
    float coast = x < 0.25f ? 1 - x * series : (1 - decay) * inverse;
    return (orr_vec2){coast, x < 0.25f ? series : (1 - coast) * inverse};
}

ORR_INLINE float channel(const rules *r, int k, float progress) {
    return r->color[k] + r->color_change[k] * progress;
}

/// The colour at a point of life, with red, green and blue multiplied by `shade`.
ORR_INLINE uint32_t packed_color(const rules *r, float progress, float shade, float alpha) {
    uint32_t color = (uint32_t)(int32_t)(alpha + 0.5f) << 24;
    for (int k = 0; k < 3; k++) {
        color |= (uint32_t)(int32_t)(channel(r, k, progress) * shade + 0.5f) << 8 * k;
    }
    return color;
}

ORR_INLINE void place_batch(const rules *r, const orr__particles *restrict in,
                            placed *restrict out) {
    float time[ORR_BATCH];
    float coast[ORR_BATCH];
    float fall[ORR_BATCH];
    for (int i = 0; i < ORR_BATCH; i++) {
        time[i] = coast[i] = orr__max(in->age[i] - r->lag, 0);
        fall[i] = 0.5f * time[i] * time[i];
    }
    if (r->drag > 0) {
        for (int i = 0; i < ORR_BATCH; i++) {
            orr_vec2 shares = drag_shares(r->drag * time[i]);
            coast[i] *= shares.x;
            fall[i] *= 2 * shares.y;
        }
    }
    for (int i = 0; i < ORR_BATCH; i++) {
        float x = in->x[i] + (in->velocity_x[i] * coast[i] + r->gravity.x * fall[i]);
        float y = in->y[i] + (in->velocity_y[i] * coast[i] + r->gravity.y * fall[i]);
        float progress = orr__min(time[i] / in->life[i], 1);
        float scale = in->scale[i] * orr__max(1 + r->growth * progress, 0);
        float reach = fabsf(scale) * r->reach;
        orr__box box = {x - reach, y - reach, x + reach, y + reach};
        out->x[i] = x;
        out->y[i] = y;
        out->scale[i] = scale;
        out->rotation[i] = in->rotation[i] + in->spin[i] * time[i];
        out->progress[i] = progress;
        out->shown[i] = (uint32_t)(in->age[i] < in->life[i]) & (in->age[i] >= r->lag) &
                        orr__box_overlaps(box, r->view);
    }
}

/// Returns the end of what it wrote. It may scribble on one quad past that.
ORR_KERNEL(orr__quad *, write_quads,
           (rules r, orr__quad model, const orr__emitter *emitter, orr__quad *quad),
           (r, model, emitter, quad)) {
    for (uint32_t b = 0; b < emitter->batches.count; b++) {
        placed p;
        place_batch(&r, &emitter->batches.items[b], &p);
        orr_vec2 axes[ORR_BATCH];
        uint32_t colors[ORR_BATCH];
        for (int i = 0; i < ORR_BATCH; i++) {
            axes[i] = orr_vec2_scale(orr__direction(p.rotation[i]), p.scale[i]);
            colors[i] = packed_color(&r, p.progress[i], 1, channel(&r, 3, p.progress[i]));
        }
        for (int i = 0; i < ORR_BATCH; i++) {
            orr_matrix m = {axes[i].x, axes[i].y, -axes[i].y, axes[i].x, p.x[i], p.y[i]};
            *quad = model;
            for (int k = 0; k < 4; k++) quad->corners[k] = orr_matrix_apply(m, model.corners[k]);
            quad->color = colors[i];
            quad += p.shown[i];
        }
    }
    return quad;
}

ORR_KERNEL(orr__stamp *, write_stamps,
           (rules r, orr__ink ink, const orr__emitter *emitter, orr__stamp *stamp),
           (r, ink, emitter, stamp)) {
    for (int k = 0; k < 4; k++) {
        r.color[k] *= ink.color[k];
        r.color_change[k] *= ink.color[k];
    }
    float covers = ink.adds ? 0 : 1;
    for (uint32_t b = 0; b < emitter->batches.count; b++) {
        placed p;
        place_batch(&r, &emitter->batches.items[b], &p);
        uint32_t colors[ORR_BATCH];
        for (int i = 0; i < ORR_BATCH; i++) {
            float alpha = channel(&r, 3, p.progress[i]);
            colors[i] = packed_color(&r, p.progress[i], alpha * (1.0f / 255), alpha * covers);
        }
        for (int i = 0; i < ORR_BATCH; i++) {
            *stamp = (orr__stamp){
                {p.x[i], p.y[i]}, {p.scale[i], p.scale[i]}, p.rotation[i], colors[i], ink.group};
            stamp += p.shown[i];
        }
    }
    return stamp;
}

/// The image's trimmed area about its pivot.
static orr__quad model_of(const orr__emitter *emitter) {
    const orr__image *image = &emitter->scene->images.slots.items[emitter->image];
    orr_vec2 size = orr__image_size(image);
    orr__box source = {0, 0, (float)image->area.width, (float)image->area.height};
    orr_rect place = {(float)image->trim_x * image->pixel - image->pivot.x * size.x,
                      (float)image->trim_y * image->pixel - image->pivot.y * size.y,
                      source.max_x * image->pixel, source.max_y * image->pixel};
    return orr__upright_quad(orr__box_of_rect(place), source, emitter->image, 0);
}

static float reach_of(const orr__emitter *emitter) {
    orr__quad model = model_of(emitter);
    return orr_vec2_length((orr_vec2){orr__max(-model.corners[0].x, model.corners[3].x),
                                      orr__max(-model.corners[0].y, model.corners[3].y)});
}

/// Holds all that the particles of some flights can draw, with an image of this reach.
static orr__box cover(const orr__emitter *emitter, orr__flights flights, float reach) {
    float life = orr__emitter_longest_life(emitter);
    orr_vec2 fall = orr_vec2_scale(orr_vec2_scale(emitter->desc.gravity, life / 2), life);
    orr__box box = flights.paths;
    box = (orr__box){box.min_x + orr__min(fall.x, 0), box.min_y + orr__min(fall.y, 0),
                     box.max_x + orr__max(fall.x, 0), box.max_y + orr__max(fall.y, 0)};
    return orr__box_inflate(box, flights.largest * orr__max(1 + emitter->desc.growth, 1) * reach);
}

static float magnitude(orr_range range) {
    return orr__max(fabsf(range.least), fabsf(range.most));
}

orr__box orr__emitter_extent(orr_scene *scene, uint32_t slot, void *content) {
    (void)scene, (void)slot;
    const orr__emitter *emitter = content;
    orr_vec2 half = orr_vec2_scale(emitter->desc.area, 0.5f);
    float way = magnitude(emitter->desc.speed) * orr__emitter_longest_life(emitter);
    orr__box paths = orr__box_inflate((orr__box){-half.x, -half.y, half.x, half.y}, way);
    return cover(emitter, (orr__flights){paths, magnitude(emitter->desc.scale)}, reach_of(emitter));
}

static bool may_show(const orr__emitter *emitter, const rules *r) {
    orr__flights living = {orr__box_union(emitter->newer.paths, emitter->older.paths),
                           orr__max(emitter->newer.largest, emitter->older.largest)};
    return emitter->alive && orr__box_overlaps(cover(emitter, living, r->reach), r->view);
}

static rules rules_of(const orr__canvas *canvas, const orr__emitter *emitter) {
    const orr_emitter_desc *desc = &emitter->desc;
    orr_color from = desc->color;
    orr_color to = desc->end_color;
    return (rules){
        .lag = (1 - canvas->blend) * emitter->latest_dt,
        .gravity = desc->gravity,
        .drag = desc->drag,
        .growth = desc->growth,
        .color = {from.r, from.g, from.b, from.a},
        .color_change = {(float)(to.r - from.r), (float)(to.g - from.g), (float)(to.b - from.b),
                         (float)(to.a - from.a)},
        .view = canvas->view,
        .reach = reach_of(emitter),
    };
}

void orr__emitter_draw(const orr__canvas *canvas, void *content) {
    const orr__emitter *emitter = content;
    orr__quads *quads = canvas->quads;
    rules r = rules_of(canvas, emitter);
    if (!may_show(emitter, &r) || !ORR_RESERVE(*quads, (size_t)quads->count + emitter->alive + 1))
        return;
    orr__quad *end = write_quads(r, model_of(emitter), emitter, quads->items + quads->count);
    quads->count = (uint32_t)(end - quads->items);
}

static uint32_t describe_stamps(const void *content, orr__quad *model) {
    const orr__emitter *emitter = content;
    *model = model_of(emitter);
    return emitter->alive;
}

static orr__stamp *stamp_particles(const orr__canvas *canvas, const void *content, orr__ink ink,
                                   orr__stamp *out) {
    rules r = rules_of(canvas, content);
    return may_show(content, &r) ? write_stamps(r, ink, content, out) : out;
}

const orr__stamper orr__emitter_stamper = {describe_stamps, stamp_particles};
