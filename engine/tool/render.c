// orrery render FILE -o PNG [--frame NAME] [--no-objects]
#include "tool.h"

#include <string.h>

int run_render(const request *asked) {
    render_options options = {0};
    for (int i = 1; i < asked->argc; i++) {
        const char *flag = asked->argv[i];
        bool output = strcmp(flag, "-o") == 0;
        if (output || strcmp(flag, "--frame") == 0) {
            if (++i == asked->argc) return usage_error("a value is needed after", flag);
            *(output ? &options.output : &options.frame) = asked->argv[i];
        } else if (strcmp(flag, "--no-objects") == 0) {
            options.no_objects = true;
        } else {
            return usage_error("render does not take", flag);
        }
    }
    if (!options.output) return usage_error("render needs", "-o PNG");

    const file_kind *kind = kind_of_file(asked->path);
    if (!kind) return STATUS_FAILED;
    if (options.frame && kind != &atlas_kind) return usage_error("only an atlas takes", "--frame");
    orr_scene *scene = orr_scene_create(NULL);
    bool done = scene && kind->render(scene, asked->path, &options);
    orr_scene_destroy(scene);
    return done ? STATUS_OK : STATUS_FAILED;
}
