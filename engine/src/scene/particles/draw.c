// Works out where each particle is, a batch at a time, and makes a quad of those in view.
#include "core/kernel.h"
#include "scene/particles/emitter.h"

/// What is the same for every particle of a picture.
typedef struct rules {
    float lag; ///< The seconds by which the picture is behind the latest tick.
    orr_vec2 gravity;
    float drag, growth;
    float color[4], color_change[4];
    bool turned;
    orr__box view;
    orr__box shape; ///< The image's trimmed area about its pivot.
    float reach;    ///< Of that shape, however it is turned.
    orr__box source;
    uint32_t image;
} rules;

typedef struct placed {
    float x[ORR_BATCH], y[ORR_BATCH];
    float axis_x[ORR_BATCH], axis_y[ORR_BATCH]; ///< Its own x axis, with its scale.
    uint32_t color[ORR_BATCH];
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

ORR_INLINE uint32_t channel(const rules *r, int k, float progress) {
    return (uint32_t)(int32_t)(r->color[k] + 0.5f + r->color_change[k] * progress) << 8 * k;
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
        out->axis_x[i] = scale;
        out->axis_y[i] = 0;
        out->color[i] = channel(r, 0, progress) | channel(r, 1, progress) |
                        channel(r, 2, progress) | channel(r, 3, progress);
        out->shown[i] = (uint32_t)(in->age[i] < in->life[i]) & (in->age[i] >= r->lag) &
                        orr__box_overlaps(box, r->view);
    }
    if (!r->turned) return;
    for (int i = 0; i < ORR_BATCH; i++) {
        orr_vec2 axis = orr__direction(in->rotation[i] + in->spin[i] * time[i]);
        out->axis_y[i] = axis.y * out->axis_x[i];
        out->axis_x[i] *= axis.x;
    }
}

/// Returns the end of what it wrote. There must be room for every place of every batch.
ORR_KERNEL(orr__quad *, write_quads,
           (rules r, const orr__particles *batches, uint32_t count, orr__quad *quad),
           (r, batches, count, quad)) {
    orr__quad model = orr__upright_quad(r.shape, r.source, r.image, 0);
    for (uint32_t b = 0; b < count; b++) {
        placed p;
        place_batch(&r, &batches[b], &p);
        for (int i = 0; i < ORR_BATCH; i++) {
            orr_matrix m = {p.axis_x[i], p.axis_y[i], -p.axis_y[i], p.axis_x[i], p.x[i], p.y[i]};
            *quad = model;
            for (int k = 0; k < 4; k++) quad->corners[k] = orr_matrix_apply(m, model.corners[k]);
            quad->color = p.color[i];
            quad += p.shown[i];
        }
    }
    return quad;
}

static rules rules_of(const orr__canvas *canvas, const orr__emitter *emitter) {
    const orr_emitter_desc *desc = &emitter->desc;
    const orr__image *image = &canvas->scene->images.slots.items[emitter->image];
    orr_vec2 size = orr__image_size(image);
    orr_vec2 area = {(float)image->area.width, (float)image->area.height};
    orr__box shape =
        orr__box_of_rect((orr_rect){(float)image->trim_x * image->pixel - image->pivot.x * size.x,
                                    (float)image->trim_y * image->pixel - image->pivot.y * size.y,
                                    area.x * image->pixel, area.y * image->pixel});
    orr_vec2 corner = {orr__max(-shape.min_x, shape.max_x), orr__max(-shape.min_y, shape.max_y)};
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
        .turned = desc->aligned || desc->spin.least != 0 || desc->spin.most > 0,
        .view = canvas->view,
        .shape = shape,
        .reach = orr_vec2_length(corner),
        .source = {0, 0, area.x, area.y},
        .image = emitter->image,
    };
}

void orr__emitter_draw(const orr__canvas *canvas, void *content) {
    const orr__emitter *emitter = content;
    orr__quads *quads = canvas->quads;
    uint32_t count = emitter->batches.count;
    if (!emitter->alive || !ORR_RESERVE(*quads, quads->count + (size_t)count * ORR_BATCH)) return;
    orr__quad *end = write_quads(rules_of(canvas, emitter), emitter->batches.items, count,
                                 quads->items + quads->count);
    quads->count = (uint32_t)(end - quads->items);
}
