#include "render/groups.h"

#include "core/kernel.h"
#include "scene/pose.h"

#include <string.h>

enum { ROUND = 128 };

/// Beyond this many pixels, a translation in floats would start to show its rounding.
static const double FAR_OUT = 8192;

static void pin_near_screen(orr__group_texels *texels, const orr__affine *matrix) {
    orr__affine inverse;
    if (!orr__affine_invert(*matrix, &inverse)) return;
    texels->pin = orr__affine_apply(inverse, (orr_vec2){0, 0});
    texels->pixel = orr__affine_apply(*matrix, texels->pin);
}

ORR_INLINE void publish(orr__groups *groups, uint32_t index, orr__affine m) {
    orr__group_texels *texels = &groups->texels.items[index];
    groups->groups.items[index].matrix = m;
    texels->a = (float)m.a;
    texels->b = (float)m.b;
    texels->c = (float)m.c;
    texels->d = (float)m.d;
    texels->pin = (orr_vec2){0, 0};
    texels->pixel = (orr_vec2){(float)m.tx, (float)m.ty};
    if (fabs(m.tx) + fabs(m.ty) > FAR_OUT)
        pin_near_screen(texels, &groups->groups.items[index].matrix);
}

static bool reserve(orr__groups *groups, uint32_t count) {
    if (count <= groups->groups.count) return true;
    if (!ORR_RESERVE(groups->links, count) || !ORR_RESERVE(groups->groups, count) ||
        !ORR_RESERVE(groups->texels, count) || !orr__changes_reserve(&groups->changes, count)) {
        return false;
    }
    for (uint32_t i = groups->groups.count; i < count; i++) {
        groups->groups.items[i] = (orr__group){.color = {1, 1, 1, 1}, .blend = ORR_BLEND_NORMAL};
        groups->texels.items[i] = (orr__group_texels){.color = {1, 1, 1, 1}};
    }
    groups->groups.count = count;
    return true;
}

static bool same_matrix(orr__affine p, orr__affine q) {
    return p.a == q.a && p.b == q.b && p.c == q.c && p.d == q.d && p.tx == q.tx && p.ty == q.ty;
}

bool orr__groups_begin(orr__groups *groups, orr__affine outer, float blend) {
    if (!reserve(groups, ORR_GROUP_OUTER + 1)) return false;
    groups->picture++;
    groups->blend = blend;
    orr__changes_clear(&groups->changes);
    groups->known = groups->count;
    groups->first_new = UINT32_MAX;
    groups->settled = ORR_GROUP_OUTER + 1;
    const orr__affine matrices[] = {ORR_AFFINE_IDENTITY, outer};
    for (uint32_t i = 0; i <= ORR_GROUP_OUTER; i++) {
        if (groups->count > i && same_matrix(groups->groups.items[i].matrix, matrices[i])) continue;
        groups->links.items[i] = (orr__group_link){.updated = groups->picture};
        groups->first_new = 0;
        publish(groups, i, matrices[i]);
        orr__changes_note(&groups->changes, i);
    }
    return true;
}

/// From world space to pixels, for the nodes at and below a group.
static orr__affine world_matrix(const orr__groups *groups, orr_scene *scene, uint32_t index) {
    const orr__group_link *links = groups->links.items;
    while (links[index].slot != ORR_WORLD_SLOT && links[index].parent != ORR_GROUP_OUTER) {
        index = links[index].parent;
    }
    orr__affine to_own;
    orr__affine_invert(orr__node_space(scene, links[index].slot).matrix, &to_own);
    return orr__affine_multiply(groups->groups.items[index].matrix, to_own);
}

ORR_INLINE void paint(orr__groups *groups, const orr_scene *scene, uint32_t index) {
    const orr__group_link *link = &groups->links.items[index];
    orr__group *group = &groups->groups.items[index];
    const orr__group *parent = &groups->groups.items[link->parent];
    const orr__look *look = &scene->look[link->slot];
    float color[4];
    memcpy(color, parent->color, sizeof color);
    uint8_t blend = parent->blend;
    if (link->role != ORR_ROLE_WORLD_SPACE) {
        if (look->tint != UINT32_MAX) {
            for (int i = 0; i < 4; i++) color[i] *= (float)(look->tint >> 8 * i & 255) / 255;
        }
        color[3] *= look->alpha;
        if (look->flags & ORR_FLAG_BLEND) blend = look->flags & ORR_FLAG_BLEND;
        group->layer_blend = blend;
        const orr__effect *effect =
            link->role == ORR_ROLE_NODE ? NULL : orr__branch_at(scene, link->slot)->effect;
        if (effect && (effect->has_filter || orr__mask_is_layer(effect, group->matrix)))
            blend = ORR_BLEND_NORMAL;
    }
    if (group->blend && blend != group->blend) groups->reblended = groups->picture;
    group->blend = blend;
    memcpy(group->color, color, sizeof color);
    if (blend == ORR_BLEND_ADD) color[3] = -color[3];
    memcpy(groups->texels.items[index].color, color, sizeof color);
}

static orr__affine rare_matrix(const orr__groups *groups, orr_scene *scene,
                               const orr__group_link *link) {
    if (link->role == ORR_ROLE_WORLD_SPACE) return world_matrix(groups, scene, link->parent);
    orr__affine matrix = groups->groups.items[link->parent].matrix;
    if (link->role == ORR_ROLE_RARE_NODE) {
        matrix = orr__affine_multiply(matrix, orr__node_local_at(scene, link->slot, groups->blend));
    }
    if (link->slot == ORR_WORLD_SLOT && scene->pixel_snap) {
        matrix.tx = floor(matrix.tx + 0.5);
        matrix.ty = floor(matrix.ty + 0.5);
    }
    return matrix;
}

/// Groups to work out, parents first. Their sines and cosines are found together.
typedef struct round_of_groups {
    uint32_t count;
    uint32_t indices[ROUND];
    float before[ROUND], now[ROUND];
} round_of_groups;

static inline void join_round(round_of_groups *round, const orr_scene *scene, uint32_t slot,
                              uint32_t index) {
    uint32_t count = round->count++;
    round->before[count] = scene->before.rotation[slot];
    round->now[count] = scene->now.rotation[slot];
    round->indices[count] = index;
}

ORR_KERNEL(bool, work_out, (orr__groups * groups, orr_scene *scene, const round_of_groups *round),
           (groups, scene, round)) {
    float blend = groups->blend;
    float cosines[ROUND];
    float sines[ROUND];
    size_t count = round->count;
    for (size_t i = 0; i < count; i++) {
        orr_vec2 axis = orr__direction(orr__blend_rotation(round->before[i], round->now[i], blend));
        cosines[i] = axis.x;
        sines[i] = axis.y;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t index = round->indices[i];
        const orr__group_link *link = &groups->links.items[index];
        if (link->role == ORR_ROLE_NODE) {
            orr_vec2 axis = {cosines[i], sines[i]};
            orr__affine local = orr__compose_axes(orr__position_at(scene, link->slot, blend), axis,
                                                  axis, orr__scale_at(scene, link->slot, blend));
            publish(groups, index,
                    orr__affine_multiply(groups->groups.items[link->parent].matrix, local));
        } else {
            publish(groups, index, rare_matrix(groups, scene, link));
        }
        if (link->repainted == groups->picture) paint(groups, scene, index);
    }
    for (size_t i = 0; i < count; i++) orr__changes_note(&groups->changes, round->indices[i]);
    return true;
}

static void renew(orr__groups *groups, uint32_t index, uint32_t slot, uint32_t parent,
                  orr__group_role role) {
    groups->links.items[index] =
        (orr__group_link){slot, parent, groups->picture, groups->picture, role};
    groups->first_new = ORR_MIN(groups->first_new, index);
}

uint32_t orr__groups_append(orr__groups *groups, uint32_t slot, uint32_t parent,
                            orr__group_role role) {
    uint32_t index = groups->count;
    if (!reserve(groups, index + 1)) return 0;
    groups->count++;
    const orr__group_link *link = &groups->links.items[index];
    if (index >= groups->known || link->slot != slot || link->parent != parent ||
        link->role != role) {
        renew(groups, index, slot, parent, role);
    }
    return index;
}

static bool note_owner(orr__groups *groups, uint32_t index) {
    const orr__group_link *link = &groups->links.items[index];
    return link->role == ORR_ROLE_WORLD_SPACE ||
           orr__table_add(&groups->of_slot, orr__slot_hash(link->slot), index);
}

bool orr__groups_open(orr__groups *groups) {
    if (!groups->editable) {
        orr__vacancies_clear(&groups->unused);
        orr__table_clear(&groups->of_slot);
        for (uint32_t i = ORR_GROUP_OUTER + 1; i < groups->count; i++) {
            if (!note_owner(groups, i)) return false;
        }
    }
    return groups->editable = orr__vacancies_reserve(&groups->unused, groups->count);
}

uint32_t orr__groups_insert(orr__groups *groups, orr_scene *scene, uint32_t slot, uint32_t parent,
                            orr__group_role role) {
    uint32_t index = orr__vacancies_take(&groups->unused, parent);
    if (!index && !reserve(groups, groups->count + 1)) return 0;
    if (!index) index = groups->count++;
    groups->settled = groups->count;
    renew(groups, index, slot, parent, role);
    groups->groups.items[index].blend = ORR_BLEND_INHERIT; // no batch relies on its last one
    round_of_groups round;
    round.count = 0;
    join_round(&round, scene, slot, index);
    work_out(groups, scene, &round);
    return note_owner(groups, index) ? index : 0;
}

void orr__groups_remove(orr__groups *groups, uint32_t index) {
    const orr__group_link *link = &groups->links.items[index];
    if (link->role != ORR_ROLE_WORLD_SPACE)
        orr__table_remove(&groups->of_slot, orr__slot_hash(link->slot), index);
    groups->links.items[index] = (orr__group_link){0};
    orr__vacancies_add(&groups->unused, index);
}

void orr__groups_settle(orr__groups *groups, orr_scene *scene) {
    orr__group_link *links = groups->links.items;
    const uint32_t picture = groups->picture;
    const uint32_t tick = groups->tick;
    const bool looks_changed = scene->restyled.count != groups->restyled;
    if ((int32_t)(scene->latest_change - tick) < 0)
        groups->settled = ORR_MAX(groups->settled, ORR_MIN(groups->first_new, groups->count));
    while (groups->settled < groups->count) {
        round_of_groups round;
        round.count = 0;
        uint32_t index = groups->settled;
        for (; index < groups->count && round.count < ROUND; index++) {
            orr__group_link *link = &links[index];
            const orr__group_link *parent = &links[link->parent];
            // A node that changed in the tick of the last picture was still on its way then.
            bool changed = (int32_t)(scene->changed_tick[link->slot] - tick) >= 0;
            bool rare = link->role != ORR_ROLE_NODE;
            if (!changed && parent->updated != picture && link->updated != picture &&
                link->role != ORR_ROLE_WORLD_SPACE) {
                continue;
            }
            link->updated = picture;
            if (rare || (changed && looks_changed) || parent->repainted == picture)
                link->repainted = picture;
            join_round(&round, scene, link->slot, index);
        }
        groups->settled = index;
        if (round.count) work_out(groups, scene, &round);
    }
}

void orr__groups_destroy(orr__groups *groups) {
    orr__free(groups->links.items);
    orr__free(groups->groups.items);
    orr__free(groups->texels.items);
    orr__free(groups->changes.pieces.items);
    orr__free(groups->of_slot.entries);
    orr__vacancies_destroy(&groups->unused);
}
