// The orrery command: each of its commands works on each kind of file.
#ifndef ORR_TOOL_H
#define ORR_TOOL_H

#include <cJSON.h>
#include <orrery.h>

enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

typedef struct render_options {
    const char *output;
    const char *frame; ///< NULL if it was not given.
    bool no_objects;
} render_options;

/// Paths are absolute. Each function but the first reports its own failure, once.
typedef struct file_kind {
    const char *name;
    /// Whether a file with this extension, in lower case, and these contents is meant as one.
    bool (*claims)(const char *extension, const char *text);
    /// Adds members to `info`.
    bool (*describe)(orr_scene *scene, const char *path, cJSON *info);
    bool (*render)(orr_scene *scene, const char *path, const render_options *options);
    /// Adds the file's contents under `parent`. The viewer shows the name of the node at the
    /// pointer.
    bool (*show)(orr_node parent, const char *path);
} file_kind;

extern const file_kind image_kind, atlas_kind, map_kind;

/// NULL, with a report, if the file cannot be read.
const file_kind *kind_of_file(const char *path);

/// What was typed after `orrery COMMAND`.
typedef struct request {
    const char *path;
    int argc;
    char **argv; ///< The program's name, and then all but the command and the file.
} request;

// Each returns an exit status.
int run_info(const request *asked);
int run_render(const request *asked);
int run_view(const request *asked);
int run_new(const request *asked);

/// Says what is wrong with the command line, quoting `word`, and how to use it.
int usage_error(const char *problem, const char *word);

#endif
