#include "scene/shader.h"

#include <string.h>

static void destroy_shader(orr_scene *scene, void *object) {
    (void)scene;
    orr__shader *shader = object;
    for (uint32_t i = 0; i < shader->uniforms.count; i++) orr__free(shader->uniforms.items[i].name);
    orr__free(shader->uniforms.items);
    orr__free(shader->path);
    orr__free(shader);
}

const orr__resource_type orr__shader_type = {"shader", destroy_shader};

orr_shader orr__shader_add(orr_scene *scene, char *path) {
    orr__shader *shader = orr__alloc(1, sizeof *shader);
    if (!shader) {
        orr__free(path);
        return (orr_shader){0};
    }
    shader->path = path;
    orr__handle handle = orr__resource_add(scene, &orr__shader_type, shader);
    return (orr_shader){handle.index, handle.generation};
}

void orr_shader_release(orr_shader shader) {
    orr__resource_remove(ORR_HANDLE(shader), &orr__shader_type, __func__);
}

static void set_uniform(orr_shader handle, const char *name, orr__uniform value,
                        const char *caller) {
    orr__shader *shader = orr__shader_get(ORR_HANDLE(handle), caller);
    if (!shader || !orr__check_pointer(name, caller, "name")) return;
    for (int i = 0; i < value.size; i++) {
        if (!orr__check_float(value.values[i], caller, "value")) return;
    }
    shader->version++;
    for (uint32_t i = 0; i < shader->uniforms.count; i++) {
        orr__uniform *uniform = &shader->uniforms.items[i];
        if (strcmp(uniform->name, name) != 0) continue;
        value.name = uniform->name;
        *uniform = value;
        return;
    }
    value.name = orr__copy_string(name);
    if (value.name && !ORR_PUSH(shader->uniforms, value)) orr__free(value.name);
}

void orr_shader_set_float(orr_shader shader, const char *name, float value) {
    set_uniform(shader, name, (orr__uniform){.size = 1, .values = {value}}, __func__);
}

void orr_shader_set_vec2(orr_shader shader, const char *name, orr_vec2 value) {
    set_uniform(shader, name, (orr__uniform){.size = 2, .values = {value.x, value.y}}, __func__);
}

void orr_shader_set_color(orr_shader shader, const char *name, orr_color color) {
    float alpha = (float)color.a / 255;
    float scale = alpha / 255;
    orr__uniform uniform = {
        .size = 4,
        .values = {(float)color.r * scale, (float)color.g * scale, (float)color.b * scale, alpha}};
    set_uniform(shader, name, uniform, __func__);
}
