// orrery info FILE
#include "tool.h"

#include <stdio.h>

static bool print(const cJSON *info) {
    char *text = cJSON_Print(info);
    bool printed = text && puts(text) >= 0 && fflush(stdout) == 0;
    cJSON_free(text);
    return printed || orr_error_report("cannot write to standard output");
}

int run_info(const request *asked) {
    if (asked->argc > 1) return usage_error("info does not take", asked->argv[1]);
    const file_kind *kind = kind_of_file(asked->path);
    if (!kind) return STATUS_FAILED;
    orr_scene *scene = orr_scene_create(NULL);
    cJSON *info = cJSON_CreateObject();
    cJSON_AddStringToObject(info, "kind", kind->name);
    bool done = scene && kind->describe(scene, asked->path, info) && print(info);
    cJSON_Delete(info);
    orr_scene_destroy(scene);
    return done ? STATUS_OK : STATUS_FAILED;
}
