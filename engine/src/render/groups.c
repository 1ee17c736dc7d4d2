#include "render/groups.h"

#include "scene/effect.h"
#include "scene/pose.h"

#include <string.h>

enum { GROUPS_PER_ROW = 512 }; // as in quad.vert

/// Beyond this many pixels, a translation in floats would start to show its rounding.
static const double FAR_OUT = 8192;

static void publish(orr__groups *groups, uint32_t index) {
    orr__affine m = groups->groups.items[index].matrix;
    orr__group_texels *texels = &groups->texels.items[index];
    *texels = (orr__group_texels){(float)m.a, (float)m.b, (float)m.c,
                                  (float)m.d, {0, 0},     {(float)m.tx, (float)m.ty}};
    orr__affine inverse;
    if (fabs(m.tx) + fabs(m.ty) > FAR_OUT && orr__affine_invert(m, &inverse)) {
        texels->pin = orr__affine_apply(inverse, (orr_vec2){0, 0});
        texels->pixel = orr__affine_apply(m, texels->pin);
    }
    groups->links.items[index].updated = groups->picture;
    groups->first_dirty = ORR_MIN(groups->first_dirty, index);
    groups->dirty_end = ORR_MAX(groups->dirty_end, index + 1);
}

static bool reserve(orr__groups *groups, uint32_t count) {
    if (count <= groups->groups.count) return true;
    // The texture is written in whole rows.
    size_t padded = (count + GROUPS_PER_ROW - 1) / GROUPS_PER_ROW * GROUPS_PER_ROW;
    if (!ORR_RESERVE(groups->links, padded) || !ORR_RESERVE(groups->groups, padded) ||
        !ORR_RESERVE(groups->texels, padded)) {
        return false;
    }
    for (uint32_t i = groups->groups.count; i < padded; i++) {
        groups->groups.items[i] = (orr__group){.color = {1, 1, 1, 1}, .blend = ORR_BLEND_NORMAL};
        groups->texels.items[i] = (orr__group_texels){0};
    }
    groups->groups.count = (uint32_t)padded;
    return true;
}

static bool same_matrix(orr__affine p, orr__affine q) {
    return p.a == q.a && p.b == q.b && p.c == q.c && p.d == q.d && p.tx == q.tx && p.ty == q.ty;
}

bool orr__groups_begin(orr__groups *groups, orr__affine outer, float blend) {
    if (!reserve(groups, ORR_GROUP_OUTER + 1)) return false;
    groups->picture++;
    groups->blend = blend;
    groups->first_dirty = UINT32_MAX;
    groups->dirty_end = 0;
    const orr__affine matrices[] = {ORR_AFFINE_IDENTITY, outer};
    for (uint32_t i = 0; i <= ORR_GROUP_OUTER; i++) {
        if (groups->count > i && same_matrix(groups->groups.items[i].matrix, matrices[i])) continue;
        groups->groups.items[i].matrix = matrices[i];
        groups->links.items[i] = (orr__group_link){0};
        publish(groups, i);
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

static bool is_layer(const orr__effect *effect, orr__affine matrix) {
    return effect->has_filter || orr__node_lookup(effect->mask_sprite).scene ||
           (effect->has_mask_rect && !orr__is_upright(matrix));
}

static void paint(orr__groups *groups, const orr_scene *scene, uint32_t index) {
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
        const orr__effect *effect = orr__branch_at(scene, link->slot)->effect;
        if (effect && is_layer(effect, group->matrix)) blend = ORR_BLEND_NORMAL;
    }
    bool same = blend == group->blend;
    for (int i = 0; i < 4; i++) same &= color[i] == group->color[i];
    if (same) return;
    memcpy(group->color, color, sizeof color);
    group->blend = blend;
    group->recolored = groups->recolored = groups->picture;
}

static void work_out(orr__groups *groups, orr_scene *scene, uint32_t index) {
    const orr__group_link *link = &groups->links.items[index];
    orr__affine matrix = groups->groups.items[link->parent].matrix;
    if (link->role == ORR_ROLE_NODE) {
        matrix = orr__affine_multiply(matrix, orr__node_local_at(scene, link->slot, groups->blend));
    } else if (link->role == ORR_ROLE_WORLD_SPACE) {
        matrix = world_matrix(groups, scene, link->parent);
    }
    if (link->slot == ORR_WORLD_SLOT && scene->pixel_snap) {
        matrix.tx = floor(matrix.tx + 0.5);
        matrix.ty = floor(matrix.ty + 0.5);
    }
    groups->groups.items[index].matrix = matrix;
    paint(groups, scene, index);
    publish(groups, index);
}

/// A node that changed in the tick of the last picture was still on its way then.
static inline bool is_outdated(const orr__groups *groups, const orr_scene *scene,
                               const orr__group_link *link) {
    return groups->links.items[link->parent].updated == groups->picture ||
           (int32_t)(orr__branch_at(scene, link->slot)->changed_tick - groups->tick) >= 0 ||
           link->role != ORR_ROLE_NODE;
}

uint32_t orr__groups_add(orr__groups *groups, orr_scene *scene, uint32_t slot, uint32_t parent,
                         orr__group_role role) {
    uint32_t index = groups->count;
    if (!reserve(groups, index + 1)) return 0;
    groups->count++;
    groups->links.items[index] = (orr__group_link){slot, parent, 0, role};
    work_out(groups, scene, index);
    return index;
}

void orr__groups_refresh(orr__groups *groups, orr_scene *scene) {
    for (uint32_t index = ORR_GROUP_OUTER + 1; index < groups->count; index++) {
        if (is_outdated(groups, scene, &groups->links.items[index])) work_out(groups, scene, index);
    }
}

void orr__groups_upload(orr__groups *groups, const orr_scene *scene) {
    groups->tick = scene->tick;
    if (!groups->texture) glGenTextures(1, &groups->texture);
    glBindTexture(GL_TEXTURE_2D, groups->texture);
    if (groups->texture_rows * GROUPS_PER_ROW < groups->count) {
        groups->texture_rows = groups->texels.capacity / GROUPS_PER_ROW;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, 2 * GROUPS_PER_ROW,
                     (GLsizei)groups->texture_rows, 0, GL_RGBA, GL_FLOAT, NULL);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        groups->first_dirty = 0;
        groups->dirty_end = groups->count;
    }
    if (groups->first_dirty >= groups->dirty_end) return;
    uint32_t row = groups->first_dirty / GROUPS_PER_ROW;
    uint32_t rows = (groups->dirty_end - 1) / GROUPS_PER_ROW - row + 1;
    uint32_t width = rows > 1 ? GROUPS_PER_ROW : groups->dirty_end - row * GROUPS_PER_ROW;
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)row, 2 * (GLsizei)width, (GLsizei)rows, GL_RGBA,
                    GL_FLOAT, groups->texels.items + (size_t)row * GROUPS_PER_ROW);
}

void orr__groups_destroy(orr__groups *groups) {
    if (groups->texture) glDeleteTextures(1, &groups->texture);
    orr__free(groups->links.items);
    orr__free(groups->groups.items);
    orr__free(groups->texels.items);
}
